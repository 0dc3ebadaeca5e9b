// Writes random secrets for compose.yaml to .env beside it, and never over an existing file.
import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const NAMES = [
  "POSTGRES_PASSWORD",
  "OWNER_PASSWORD",
  "APP_PASSWORD",
  "NEXTAUTH_SECRET",
  "PRIORWORK_AUDIT_KEY",
];
const file = fileURLToPath(new URL(".env", import.meta.url));

if (existsSync(file)) {
  console.error(`${file} exists, and is left as it is.`);
  process.exit(1);
}
const lines = NAMES.map((name) => `${name}=${randomBytes(32).toString("hex")}\n`);
writeFileSync(file, lines.join(""), { mode: 0o600, flag: "wx" });
console.log(`Wrote ${file}. Keep a copy apart from the backups.`);

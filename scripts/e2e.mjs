// Runs apps/web/e2e/NAME.spec.ts for each NAME given, or all of them. Options after the names go to Playwright.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const SUFFIX = ".spec.ts";
const known = readdirSync("apps/web/e2e")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const given = process.argv.slice(2);
const firstOption = given.findIndex((argument) => argument.startsWith("-"));
const names = firstOption < 0 ? given : given.slice(0, firstOption);
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no browser test named "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const files = names.map((name) => `e2e/${name}${SUFFIX}`);
const { status } = spawnSync(
  process.execPath,
  ["node_modules/@playwright/test/cli.js", "test", ...files, ...given.slice(names.length)],
  { cwd: "apps/web", stdio: "inherit" },
);
process.exitCode = status ?? 1;

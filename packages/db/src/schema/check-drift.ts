import { readFile } from "node:fs/promises";
import { missingSql, SCHEMA_FILE } from "./diff";

const sql = await missingSql(await readFile(SCHEMA_FILE, "utf8"));
if (sql === null) {
  console.log("The schema and the migrations agree.");
} else {
  console.error(`The migrations lack this. Run \`npm run migration -- NAME\` to add it.\n\n${sql}`);
  process.exitCode = 1;
}

import { readdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { MIGRATIONS_FOLDER } from "../migrate";
import { missingSql, readSchema } from "./diff";

const [name = ""] = process.argv.slice(2);
if (!/^[a-z][a-z0-9_-]*$/.test(name)) {
  console.error("Name the migration in lower case, as in: npm run migration -- add-threads");
  process.exit(2);
}

const sql = await missingSql(await readSchema());
if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const number = String((await readdir(MIGRATIONS_FOLDER)).length + 1).padStart(4, "0");
  const file = join(MIGRATIONS_FOLDER, `${number}_${name}.sql`);
  await writeFile(file, sql);
  console.log(
    `Wrote ${relative(".", file)}. Read it before committing: a rename appears as a drop and an add.`,
  );
}

import { missingSql, readSchema } from "./diff";

const sql = await missingSql(await readSchema());
if (sql === null) {
  console.log("The schema and the migrations agree.");
} else {
  console.error(`The migrations lack this. Run \`npm run migration -- NAME\` to add it.\n\n${sql}`);
  process.exitCode = 1;
}

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { missingSql, SCHEMA_FILE } from "./diff";

const schema = readFileSync(SCHEMA_FILE, "utf8");

test("the migrations match the schema", async () => {
  expect(await missingSql(schema)).toBeNull();
});

test("a column that no migration adds is drift", async () => {
  const drifted = schema.replace("model Secret {", "model Secret {\n  note String?");
  expect(await missingSql(drifted)).toMatch(/ALTER TABLE "Secret" ADD COLUMN\s+"note" TEXT;/);
});

import { expect, test } from "vitest";
import { missingSql, readSchema } from "./diff";

const schema = await readSchema();

test("the migrations match the schema", async () => {
  expect(await missingSql(schema)).toBeNull();
});

test("a column that no migration adds is drift", async () => {
  const drifted = schema.replace("model Secret {", "model Secret {\n  note String?");
  expect(await missingSql(drifted)).toMatch(/ALTER TABLE "Secret" ADD COLUMN\s+"note" TEXT;/);
});

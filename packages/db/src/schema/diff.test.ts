import { expect, test } from "vitest";
import { missingSql, readSchema } from "./diff";

test("the migrations match the schema, and a column that none adds is drift", async () => {
  const drifted = (await readSchema()).replace("model Secret {", "model Secret {\n  note String?");
  expect(await missingSql(drifted)).toMatch(
    /^-- AlterTable\nALTER TABLE "Secret" ADD COLUMN\s+"note" TEXT;\s*$/,
  );
});

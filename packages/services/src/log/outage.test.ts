import { afterAll, expect, test } from "vitest";
import { createTestDatabase } from "../testing";
import { outageOf } from "./outage";

const { db, close } = await createTestDatabase();
afterAll(close);

const raised = (code, message) =>
  db.$executeRawUnsafe(`DO $$ BEGIN RAISE '${message}' USING ERRCODE = '${code}'; END $$`).catch(outageOf);

test("Postgres's words for a full disk and a shutdown are outages, and a bug is not", async () => {
  expect(await raised("53100", "could not extend file")).toBe("diskFull");
  expect(await raised("XX000", "could not write init file")).toBe("diskFull");
  expect(await raised("57P03", "the database system is in recovery mode")).toBe("databaseLost");
  expect(await raised("XX000", "something else")).toBeUndefined();
  expect(await raised("23514", "could not write init file")).toBeUndefined();
});

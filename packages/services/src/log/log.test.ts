import { afterAll, beforeEach, expect, test } from "vitest";
import { createTestDatabase } from "../testing";
import { log, logFault, withLogFields } from ".";
import { readLog } from "./testing";

const { db, close } = await createTestDatabase();
const { lines, stop } = readLog();
beforeEach(() => void lines.splice(0));
afterAll(async () => {
  stop();
  await close();
});

test("a database's fault is logged by its code, without the value that it quotes", async () => {
  const error = await db.$queryRaw`SELECT ${"PLANTED"}::text::integer`.catch((fault) => fault);
  expect(error.message).toContain("PLANTED");
  logFault(error, "It failed");
  expect(lines).toMatchObject([{ level: "error", msg: "It failed", fault: { codes: ["P2010", "22P02"] } }]);
  expect(JSON.stringify(lines)).not.toContain("PLANTED");
});

test("an identity provider's refusal is logged by its code", () => {
  logFault(Object.assign(new Error("PLANTED"), { error: "invalid_client" }), "It failed");
  expect(lines).toMatchObject([{ fault: { codes: ["invalid_client"] } }]);
});

test.each([
  Object.assign(new Error("Refused"), { error: "PLANTED in words" }),
  new Error("A cell:\n    at PLANTED"),
  new Error("Outer", { cause: "PLANTED" }),
  Object.assign(new Error("PLANTED"), { message: "Reworded" }),
  "PLANTED",
  { message: "PLANTED" },
])("nothing that an error says is logged (%#)", (error) => {
  logFault(error, "It failed");
  expect(lines).toHaveLength(1);
  expect(JSON.stringify(lines)).not.toContain("PLANTED");
});

test("overlapping requests each keep their own id", async () => {
  await Promise.all(
    ["a", "b"].map((request) =>
      withLogFields({ request }, async () => {
        await db.user.count();
        log.info(request);
      }),
    ),
  );
  expect(Object.fromEntries(lines.map(({ request, msg }) => [msg, request]))).toEqual({ a: "a", b: "b" });
});

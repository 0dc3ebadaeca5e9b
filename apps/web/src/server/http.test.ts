import { revokeSession } from "@priorwork/services";
import { readLog } from "@priorwork/services/log/testing";
import { addPerson, createTestDatabase, type Person } from "@priorwork/services/testing";
import { encode } from "next-auth/jwt";
import superjson from "superjson";
import { afterAll, expect, test, vi } from "vitest";
import { callerFor } from "./caller";
import { handleHealth } from "./handle-health";
import { handleTrpc } from "./handle-trpc";
import { LARGEST_BODY } from "./screen-request";
import { UNEXPECTED } from "./unexpected";

const { db, url, close } = await createTestDatabase();
const ORIGIN = "https://priorwork.example.org";
const SECRET = "a secret for this test";
vi.stubEnv("DATABASE_URL", url).stubEnv("NEXTAUTH_URL", ORIGIN).stubEnv("NEXTAUTH_SECRET", SECRET);
afterAll(async () => {
  await callerFor().db.$disconnect();
  await close();
});

const PROJECT = { name: "Synthetic trial", masking: "doubleBlind" };
const lead = await addPerson(db, "lead");

async function create(
  input: unknown,
  headers: Record<string, string> = {},
  { sessionId }: Person = lead,
  secret = SECRET,
) {
  const body = superjson.stringify(input);
  const request = new Request(`${ORIGIN}/api/trpc/projects.create`, {
    method: "POST",
    body,
    headers: {
      "content-type": "application/json",
      "content-length": String(Buffer.byteLength(body)),
      origin: ORIGIN,
      cookie: `__Secure-next-auth.session-token=${await encode({ token: { sub: sessionId }, secret })}`,
      ...headers,
    },
  });
  const response = await handleTrpc(request);
  return { status: response.status, error: (await response.json()).error?.json };
}

test("a cookie works only while its session is live, and only if this server made it", async () => {
  const person = await addPerson(db, "analyst");
  expect((await create(PROJECT, {}, person)).status).toBe(200);
  expect((await create(PROJECT, {}, person, "another secret")).status).toBe(401);
  await revokeSession(person, { sessionId: person.sessionId });
  expect((await create(PROJECT, {}, person)).status).toBe(401);
});

test.each(["https://other.example.org", `${ORIGIN}:8443`, "http://priorwork.example.org", "null"])(
  "a write from %s is refused",
  async (origin) => {
    expect((await create(PROJECT, { origin })).status).toBe(403);
  },
);

test("a write that a plain HTML form could send is refused", async () => {
  expect((await create(PROJECT, { "content-type": "text/plain" })).status).toBe(415);
});

test("health is 200 while the database answers from its tables, and 503 otherwise", async () => {
  await db.$executeRaw`ALTER TABLE "User" RENAME TO "Missing"`;
  expect((await handleHealth()).status).toBe(503);
  await db.$executeRaw`ALTER TABLE "Missing" RENAME TO "User"`;
  expect((await handleHealth()).status).toBe(200);
});

test("a body over the limit is refused", async () => {
  const { status, error } = await create({ ...PROJECT, description: "x".repeat(LARGEST_BODY) });
  expect([status, error.message]).toEqual([413, expect.stringContaining("1 MB")]);
});

test("bad input comes back as a sentence at each field", async () => {
  const { status, error } = await create({
    name: " ",
    masking: "triple",
    firstEnrolment: "2025-02-30",
    description: 5,
  });
  expect(status).toBe(400);
  expect(error.data.problems).toEqual([
    { field: "name", message: "Give the project a name." },
    { field: "description", message: "This is not a value that the field accepts." },
    { field: "masking", message: "Choose one of the options." },
    { field: "firstEnrolment", message: "Enter a real date as YYYY-MM-DD." },
  ]);
  const reversed = await create({ ...PROJECT, firstEnrolment: "2025-02-02", databaseLock: "2025-02-01" });
  expect(reversed.error.data.problems).toMatchObject([{ field: "databaseLock" }]);
});

test("a fault in the database is logged, and nothing of it is sent", async () => {
  const log = readLog();
  await db.$executeRaw`ALTER TABLE "Project" ADD CONSTRAINT planted_fault CHECK (name <> 'Faulty')`;
  const { status, error } = await create({ ...PROJECT, name: "Faulty" });
  expect([status, error.message]).toEqual([500, UNEXPECTED]);
  expect(error.data).toEqual({
    code: "INTERNAL_SERVER_ERROR",
    httpStatus: 500,
    path: "projects.create",
    problems: [],
  });
  log.stop();
  // Postgres's code for a failed check. Its message quotes the row.
  expect(log.lines).toMatchObject([{ fault: { codes: expect.arrayContaining(["23514"]) } }]);
  expect(JSON.stringify(log.lines)).not.toContain("Faulty");
});

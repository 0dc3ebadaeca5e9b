import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  addTrial,
  createTestDatabase,
  PASSWORD,
  PLAN,
  refusalOf,
  runJobs,
  visitor,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const MINUTE = 60_000;

async function signIn({ email }, idleMinutes?: number) {
  return { db, ...(await app.signIn(visitor(db), { email, password: PASSWORD, idleMinutes })) };
}

describe("idle time", () => {
  const pass = ({ sessionId }, minutes: number) => db.$executeRaw`
    UPDATE "Session" SET "createdAt" = "createdAt" - gap, "activeAt" = "activeAt" - gap, "expiresAt" = "expiresAt" - gap
    FROM make_interval(mins => ${minutes}) AS gap WHERE id = ${sessionId}`;

  test("ends a session, whatever its pages ask or save by themselves", async () => {
    const session = await signIn(await addPerson(db, "analyst"), 15);
    await pass(session, 14);
    await app.getSessionTimes(session);
    await app.createProject(session, { name: "Synthetic trial", masking: "doubleBlind" });
    const left = new AbortController();
    await app.followChanges(session, {}, left.signal).next();
    left.abort();
    await pass(session, 1);
    expect((await refusalOf(app.staySignedIn(session))).kind).toBe("signedOut");
  });

  test("starts again with activity, but never past seven days", async () => {
    const session = await signIn(await addPerson(db, "analyst"), 15);
    await pass(session, 14);
    expect(await app.staySignedIn(session)).toMatchObject({
      idleFor: 0,
      endsIn: 15 * MINUTE,
      canBeExtended: true,
    });

    const createdAt = new Date(Date.now() - (7 * 24 * 60 - 5) * MINUTE);
    await db.session.update({ where: { id: session.sessionId }, data: { createdAt } });
    expect(await app.staySignedIn(session)).toMatchObject({ canBeExtended: false });
    await pass(session, 6);
    expect(await app.getActor(session)).toBeNull();
  });
});

describe("the rate of requests", () => {
  /** How many of these requests in one minute, dealt in turn to the servers and senders, get through. */
  async function admitted(servers, senders: string[], requests: number, minute = 0) {
    let count = 0;
    for (let request = 0; request < requests; request++) {
      const counted = servers[request % servers.length].count(
        db,
        senders[request % senders.length],
        minute * MINUTE,
      );
      count += await counted.then(
        () => 1,
        (error) => (error.kind === "throttled" ? 0 : Promise.reject(error)),
      );
    }
    return count;
  }
  const server = () => new app.RequestCounter("call", 200);

  test("is exact on one server, for each sender and each minute", async () => {
    const one = [server()];
    expect(await admitted(one, ["192.0.2.1"], 300)).toBe(200);
    expect(await admitted(one, ["192.0.2.2"], 300)).toBe(200);
    expect(await admitted(one, ["192.0.2.1"], 300, 2)).toBe(200);
    expect(await db.requestCount.findMany()).toMatchObject([{ minute: 2 }]);
  });

  test("is shared by an account's sessions on three servers, within a twentieth for each pair", async () => {
    const person = await addPerson(db, "analyst");
    const sessions = [person.sessionId, (await signIn(person)).sessionId];
    const count = await admitted([server(), server(), server()], sessions, 1200, 5);
    expect(count).toBeGreaterThanOrEqual(200);
    expect(count).toBeLessThanOrEqual(200 + 6 * 10);
  });

  test("cannot be used up with a revoked cookie, and costs a quiet sender no query", async () => {
    const person = await addPerson(db, "analyst");
    const { sessionId } = await signIn(person);
    await app.revokeSession(person, { sessionId });
    const one = [server()];
    await admitted(one, [sessionId], 300, 9);
    expect(await admitted(one, [person.sessionId], 9, 9)).toBe(9);
    expect(await db.requestCount.count()).toBe(1);
    expect(await admitted(one, [person.sessionId], 191, 9)).toBe(191);
  });
});

test("someone with their fill of unfinished jobs must wait, saves nothing by half, and holds up nobody", async () => {
  const { lead, analyst, at } = await addTrial(db);
  const save = (person, discount: string) =>
    app.saveVersion({ ...person, mostJobs: 2 }, { ...at, fields: { ...PLAN, discount } });
  await save(analyst, "0.1");
  await save(analyst, "0.2");
  expect(await refusalOf(save(analyst, "0.3"))).toMatchObject({
    kind: "throttled",
    message: expect.stringContaining("which is 2."),
  });
  expect(await save(lead, "0.4")).toMatchObject({ number: 3 });
  await runJobs(db);
  expect(await save(analyst, "0.3")).toMatchObject({ number: 4 });
});

test("edits that a page still holds are not saved in the name of the next person at that browser", async () => {
  const { analyst, lead, at, sourceId } = await addTrial(db);
  const account = analyst.userId;
  const { revision: baseRevision, sheet } = await app.getWorksheet(analyst, { ...at, sourceId });
  for (const save of [
    (person) => app.saveDraft(person, { ...at, account, patch: { discount: "0.4" } }),
    (person) => app.saveWorksheet(person, { ...at, account, sourceId, baseRevision, sheet }),
  ]) {
    expect((await refusalOf(save(lead))).kind).toBe("signedOut");
    await save(analyst);
  }
});

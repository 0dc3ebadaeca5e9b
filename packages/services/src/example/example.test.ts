import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { claimMail } from "../notifications/mail-queue";
import { addPerson, createTestDatabase, refusalOf, runJobs } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const started = new Date();
const person = await addPerson(db, "newcomer");
const { projectId } = await app.addExample(person);
const [{ id: targetId }] = await app.listTargets(person, { projectId });
await runJobs(db);

test("the example has a superseded lock, an amended plan with its result, and a post hoc version", async () => {
  const { versions } = await app.listReviews(person, { projectId, targetId });
  expect(versions.map(({ number, label }) => [number, label.kind])).toEqual([
    [4, "postHoc"],
    [3, "amended"],
    [2, "superseded"],
    [1, "postHoc"],
  ]);
  const { runs } = await app.getVersion(person, { projectId, targetId, number: 3 });
  const { result, summary } = runs.find(({ cut }) => cut);
  expect(result.decision.met).toBe(true);
  expect(result.noBorrowing.decision.met).toBe(false);
  expect(new Set(summary.outcomes.map(({ status }) => status))).toEqual(new Set(["done"]));
});

test("nothing in it is back-dated, or signed or written by the person who added it", async () => {
  const signatures = await db.signature.findMany();
  expect(new Set(signatures.map(({ signerName }) => signerName))).toEqual(
    new Set(["Example reviewer", "Example lead"]),
  );
  const events = await db.auditEvent.findMany({ where: { chain: projectId } });
  expect(events.filter(({ createdAt }) => createdAt < started)).toEqual([]);
  const own = events.filter(({ actorId, type }) => actorId === person.userId && type !== "outcomes.viewed");
  expect(own.map(({ type }) => type)).toEqual(["member.joined"]);
});

test("the example's accounts keep no access, and get no mail", async () => {
  expect(await db.membership.findMany({ where: { projectId } })).toMatchObject([
    { userId: person.userId, role: "lead" },
  ]);
  expect(await db.session.count({ where: { userId: { not: person.userId }, revokedAt: null } })).toBe(0);
  const stayed = await addPerson(db, "stayed");
  await db.user.update({ where: { id: stayed.userId }, data: { email: "stayed@example.invalid" } });
  await db.membership.create({ data: { projectId, userId: stayed.userId, role: "viewer" } });
  await db.notification.updateMany({ data: { userId: stayed.userId } });
  expect(await db.notification.count({ where: { mailDueAt: { not: null } } })).toBeGreaterThan(0);
  expect(await claimMail(db, "https://example.org")).toBeNull();
});

test("a second request gives the same project, and none is built once its accounts are deactivated", async () => {
  expect(await app.addExample(person)).toEqual({ projectId });
  await db.user.update({ where: { id: "example-reviewer" }, data: { deactivatedAt: new Date() } });
  expect((await refusalOf(app.addExample(await addPerson(db, "other")))).message).toContain("deactivated");
});

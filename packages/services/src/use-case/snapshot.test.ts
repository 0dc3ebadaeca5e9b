import { UNSHOWN_EVENTS } from "@priorwork/domain/audit";
import { LABEL_EVENTS } from "@priorwork/domain/labels";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import * as app from "..";
import { addTrial, changeTarget, createTestDatabase, refusalOf, TARGET } from "../testing";
import { query, signedIn } from ".";

const { db, close } = await createTestDatabase();
afterAll(close);

const asking = (ask) => query({ input: z.void(), allow: signedIn, run: async (scope) => ask(scope) });
const transactionOf = asking(({ tx }) => ({ tx }));
const faulty = asking(({ tx }) => tx.$queryRaw`SELECT 1 / 0`);

test("a page's queries share a transaction, and each has its own guard", async () => {
  const [{ viewer, projectId }, other] = [await addTrial(db), await addTrial(db)];
  const page = { ...viewer, snapshot: {} };
  const [first, own, refusal, last] = await Promise.all([
    transactionOf(page),
    app.getProject(page, { projectId }),
    refusalOf(app.getProject(page, { projectId: other.projectId })),
    transactionOf(page),
  ]);
  expect([first.tx === last.tx, own.role, refusal.kind]).toEqual([true, "viewer", "notFound"]);
});

test("a fault fails the queries behind it, and no later one", async () => {
  const { viewer, projectId } = await addTrial(db);
  const page = { ...viewer, snapshot: {} };
  const ended = await Promise.allSettled([faulty(page), app.getProject(page, { projectId })]);
  expect(ended.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect((await app.getProject(page, { projectId })).id).toBe(projectId);
});

test("a view of outcomes is recorded once, before a page's queries answer", async () => {
  const { lead, viewer, projectId, targetId } = await addTrial(db);
  const outcomes = { [targetId]: { control: { events: 9, n: 60 } } };
  await app.enterCut(lead, { projectId, kind: "final", outcomes, confirmUnblinding: true });
  const page = { ...viewer, snapshot: {} };
  await Promise.all([app.listCuts(page, { projectId }), app.getOverview(page, { projectId })]);
  expect(await db.auditEvent.count({ where: { type: "outcomes.viewed", actorId: viewer.userId } })).toBe(1);
});

test("what is kept outlasts a draft edit, and no change that a page shows", async () => {
  const { analyst, viewer, projectId, at } = await addTrial(db);
  const read = async (person) => (await app.getProject(person, { projectId })).targets[0];
  const before = await read(analyst);
  await app.saveDraft(analyst, { ...at, patch: { discount: "0.5" } });
  expect(await read(viewer)).toBe(before);
  await changeTarget(analyst, { ...at, ...TARGET, name: "Renamed" });
  expect((await read(viewer)).definition.name).toBe("Renamed");
});

test("every event that labels rest on ends what is kept", () => {
  expect(LABEL_EVENTS.filter((type) => UNSHOWN_EVENTS.includes(type))).toEqual([]);
});

test("what is kept for a custodian serves nobody else", async () => {
  const { custodian, analyst, projectId, targetId } = await addTrial(db);
  const outcomes = { [targetId]: { control: { events: 917, n: 6043 } } };
  await app.enterCut(custodian, { projectId, kind: "final", outcomes });
  const sees = async (person) =>
    JSON.stringify(await app.listCuts(person, { projectId })).includes('"n":6043');
  expect([await sees(custodian), await sees(analyst), await sees(custodian)]).toEqual([true, false, true]);
});

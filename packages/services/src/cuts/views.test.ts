import { compilePlan } from "@priorwork/domain/plan";
import { inTarget } from "@priorwork/domain/records";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  changeCut,
  createTestDatabase,
  DIED,
  lock,
  PLAN,
  records,
  refusalOf,
  release,
  runJobs,
  upload,
  workOn,
} from "../testing";
import { later, member, query, unpack } from "../use-case";
import { SITTING } from "../use-case/views";
import { countTries } from "./tries";

const { db, close } = await createTestDatabase();
afterAll(close);

async function eventsOf(chain: string, type: string) {
  const rows = await db.auditEvent.findMany({ where: { chain, type }, orderBy: { sequence: "asc" } });
  return rows.map(({ actorName, content }) => ({ actorName, ...unpack(content) }));
}

async function withCut(by: "custodian" | "lead") {
  const trial = await addTrial(db);
  const { projectId, targetId } = trial;
  const outcomes = (events: number) => ({ [targetId]: { control: { events, n: 90 } } });
  const entry = { projectId, kind: "interim", outcomes: outcomes(9), confirmUnblinding: true };
  const { id: cutId } = await app.enterCut(trial[by], entry);
  const views = async () =>
    (await eventsOf(projectId, "outcomes.viewed")).map(
      ({ actorName, revisions }) => `${actorName} ${revisions}`,
    );
  return { ...trial, cutId, outcomes, views };
}

test("a view is recorded once for each person, revision and sitting", async () => {
  const { lead, viewer, analyst, projectId, cutId, at, outcomes, views } = await withCut("lead");
  await app.listSources(analyst, at);
  await Promise.all([app.listCuts(viewer, { projectId }), app.getEditor(viewer, at)]);
  await app.listCuts(viewer, { projectId });
  expect(await views()).toEqual(["viewer 1"]);

  await changeCut(lead, { projectId, cutId, outcomes: outcomes(10), reason: "lateData" });
  await app.listCuts(viewer, { projectId });
  await db.outcomeView.updateMany({ where: { cutId }, data: { recordedAt: later(new Date(), -SITTING) } });
  await app.listCuts(viewer, { projectId });
  expect((await views()).filter((view) => view.startsWith("viewer"))).toEqual([
    "viewer 1",
    "viewer 2",
    "viewer 1,2",
  ]);
});

test("only those who get a sealed cut's figures have viewed them", async () => {
  const { lead, custodian, projectId, views } = await withCut("custodian");
  for (const person of [lead, custodian]) await app.listCuts(person, { projectId });
  expect(await views()).toEqual(["custodian 1"]);
});

const triesFor = query({
  input: inTarget,
  allow: member("read"),
  run: (scope, at) => countTries(scope, at.targetId),
});

test("settings that are tried on outcomes count once each, and under a seal only for custodians", async () => {
  const open = await withCut("lead");
  const sealed = await withCut("custodian");
  for (const { custodian, at, cutId } of [open, sealed]) {
    for (const discounts of [[0.2, 0.5], [0.5], [0.5, 0.8]]) {
      await app.logTries(custodian, { ...at, cutId, analyses: discounts.map((discount) => ({ discount })) });
    }
    expect(await triesFor(custodian, at)).toBe(3);
  }
  expect(await triesFor(open.viewer, open.at)).toBe(3);
  expect(await eventsOf(open.projectId, "preview.tried")).toMatchObject([{ count: 2 }, { count: 1 }]);
  expect(await triesFor(sealed.viewer, sealed.at)).toBe(0);
  expect(await eventsOf(sealed.projectId, "preview.tried")).toEqual([]);
});

test("previewing the locked plan itself after unblinding is no further analysis", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId, at } = trial;
  await app.saveVersion(analyst, { ...at, fields: PLAN });
  await runJobs(db);
  await lock(trial, 1);
  const outcomes = { [targetId]: { control: { events: 9, n: 90 } } };
  const entry = { projectId, kind: "final", outcomes, confirmUnblinding: true };
  const { id: cutId } = await app.enterCut(trial.lead, entry);
  const { context } = await app.getEditor(analyst, at);
  async function countAfter(fields) {
    const { model, sourceIds } = compilePlan(fields, context).plan;
    await app.logTries(analyst, { ...at, cutId, analyses: [{ model, sourceIds, choices: [] }] });
    return triesFor(analyst, at);
  }
  expect(await countAfter(PLAN)).toBe(0);
  expect(await countAfter({ ...PLAN, discount: "0.9" })).toBe(1);
});

test("work on a sealed cut is logged under its seal, and a custodian writes nothing on an open one meanwhile", async () => {
  const { lead, custodian, projectId, at } = await addTrial(db);
  const file = records("P", "DIED", [[4, "Y"]]);
  const { fileId, cutId } = await upload(custodian, { projectId, newCut: "interim" }, file);
  for (const reason of ["One", "Two"])
    await workOn(custodian, { ...at, cutId }, { fileId, steps: [{ ...DIED, reason }] });
  const workSeenBy = async (person) => (await app.listCuts(person, { projectId }))[0].work;
  expect(await eventsOf(projectId, "worksheet.edited")).toEqual([]);
  expect(await workSeenBy(lead)).toEqual([]);
  const work = await workSeenBy(custodian);
  expect(work).toMatchObject([
    { sentence: expect.stringContaining("uploaded the file “records.csv”"), times: 1 },
    { sentence: expect.stringContaining("edited the working steps"), times: 2 },
  ]);

  await upload(custodian, { projectId, newCut: "final" }, file);
  await release(lead, { projectId, cutId });
  expect(await workSeenBy(lead)).toEqual(work);
  expect((await app.listCuts(lead, { projectId }))[0].signatures).toMatchObject([{ meaning: "release" }]);
  expect(await eventsOf(projectId, "cut.workDisclosed")).toMatchObject([{ entries: 3 }]);
  for (const attempt of [
    () => workOn(custodian, { ...at, cutId }, { steps: [{ ...DIED, reason: "The final cut is positive" }] }),
    () => upload(custodian, { projectId, cutId, name: "positive.csv" }, file),
  ]) {
    expect((await refusalOf(attempt())).message).toMatch(/while another cut is sealed/);
  }
});

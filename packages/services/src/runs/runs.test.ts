import { applyPatch, type DraftFields } from "@priorwork/domain/plan";
import { addScenario, addStandardSet, editScenario, scenarioTable } from "@priorwork/domain/scenarios";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import * as app from "..";
import { readBytes } from "../files/chunks";
import { claimJob, finishJob, recoverJobs } from "../jobs/work";
import { createRunner } from "../tasks";
import {
  addFileSource,
  addTrial,
  changeCut,
  createTestDatabase,
  DIED,
  MATCHING,
  type Person,
  race,
  records,
  refusedFields,
  runJobs,
  TARGET,
  type Trial,
  release,
} from "../testing";

const { db, close } = await createTestDatabase();
beforeEach(() => runJobs(db));
afterAll(close);

const ARMS = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } };

const withScenario = (fields: DraftFields, id: string, overrides: DraftFields) =>
  applyPatch(fields, { ...addScenario(fields, id, id), ...editScenario(id, overrides) });

async function enter({ projectId, targetId }: Trial["at"], person: Person, arms: object = ARMS) {
  const outcomes = { [targetId]: arms };
  return (await app.enterCut(person, { projectId, kind: "interim", outcomes, confirmUnblinding: true })).id;
}

async function finished(person: Person, at: Trial["at"], number = 1) {
  await runJobs(db);
  return app.getVersion(person, { ...at, number });
}

const eventTypes = async ({ projectId }: Trial) =>
  (await db.auditEvent.findMany({ where: { chain: projectId }, orderBy: { sequence: "asc" } }))
    .map(({ type }) => type)
    .filter((type) => type.includes("run"));

/** An attempt that has its result in hand, and has not stored it. */
async function compute() {
  const job = await claimJob(db, "quick");
  const ending = await createRunner((fileId) => readBytes(db, fileId))({ ...job, key: "" }, () => {});
  return () => finishJob(db, job, ending);
}

test("a run stores 96.0%, 97.7% and 74.7% as three scenarios, beside one that fails", async () => {
  const { analyst, viewer, projectId } = await addTrial(db);
  const target = { ...TARGET, name: "Score", endpoint: "effect", better: "higher", unit: "points" };
  const { id: targetId } = await app.createTarget(analyst, { projectId, ...target });
  const alike = MATCHING.endpoint;
  const findings = { ...MATCHING, comparator: alike, analysisConventions: alike, trialConduct: alike };
  await app.saveSource(analyst, {
    projectId,
    name: "Study B",
    harmonization: {
      targetId,
      figures: { estimate: 10, se: 0.5 },
      window: "Day 30",
      findings,
      decision: "borrow",
      reason: "Alike",
    },
  });
  const at = { projectId, targetId };
  const mixture = {
    method: "pooled",
    robust: "yes",
    informativeWeight: "0.5",
    "vague.0.mean": "10",
    "vague.0.sd": "10",
  };
  const three = withScenario({ ...mixture, "success.0.bound": "12" }, "trusting", {
    informativeWeight: "0.95",
  });
  const fields = withScenario(three, "flat", { method: "power", discount: "0" });
  const cutId = await enter(at, analyst, { effect: { estimate: 14, se: 1 } });
  await app.saveVersion(analyst, { ...at, fields, cutId });

  const { plan, context, runs, label } = await finished(viewer, at);
  expect(scenarioTable(plan, runs[0].summary, context.measure).rows).toMatchObject([
    { probabilities: ["96.0%"] },
    { id: "no-borrowing", probabilities: ["97.7%"] },
    { id: "trusting", probabilities: ["74.7%"] },
    { id: "flat", status: "failed", reason: expect.stringContaining("informative part is flat") },
  ]);
  expect(runs[0].tippingCurves.map(({ vary }) => vary)).toEqual(["informativeWeight", "vagueWidth", "bias"]);
  expect(label.kind).toBe("postHoc");
});

test("a scenario keeps its identity across versions, and a faulty one blocks saving", async () => {
  const { analyst, targetId, at } = await addTrial(db);
  const { context } = await app.getEditor(analyst, at);
  const fields = withScenario(applyPatch({}, addStandardSet({}, context)), "own", { discount: "0.1" });
  await app.saveVersion(analyst, { ...at, fields });
  await app.saveVersion(analyst, {
    ...at,
    fields: { ...fields, discount: "0.4", "scenario.own.name": "Renamed" },
  });
  const scenarios = await db.scenario.findMany({ where: { targetId }, include: { versions: true } });
  expect(Object.fromEntries(scenarios.map(({ key, versions }) => [key, versions.length]))).toEqual({
    "no-borrowing": 2,
    "full-pooling": 2,
    weaker: 2,
    stronger: 2,
    "other-method": 2,
    own: 2,
  });
  const faulty = { ...fields, "scenario.own.discount": "2" };
  expect(await refusedFields(app.saveVersion(analyst, { ...at, fields: faulty }))).toEqual([
    "scenario.own.discount",
  ]);
});

test("a cancelled run stores nothing, even if its result was in hand, and can be started again", async () => {
  const trial = await addTrial(db);
  const { analyst, viewer, projectId, at } = trial;
  const { runId } = await app.saveVersion(analyst, { ...at, fields: {} });
  const run = { projectId, runId };
  const state = async () => (await app.getRunStatus(viewer, run)).state;
  expect(await state()).toBe("queued");
  const store = await compute();
  expect(await state()).toBe("running");
  await app.cancelRun(analyst, run);
  await store();
  expect(await finished(viewer, at)).toMatchObject({
    runs: [],
    pendingRuns: [{ id: runId, state: "cancelled" }],
  });

  await race([app.restartRun(analyst, run), app.restartRun(analyst, run)]);
  expect(await finished(viewer, at)).toMatchObject({
    runs: [{ id: runId }],
    pendingRuns: [],
    label: { kind: "draft" },
  });
  await app.cancelRun(analyst, run);
  await app.restartRun(analyst, run);
  expect([await state(), await db.job.count({ where: { kind: "run" } })]).toEqual(["done", 0]);
  expect(await eventTypes(trial)).toEqual(["run.requested", "run.cancelled", "run.requested", "version.run"]);
  expect(await app.verifyProjectChain(viewer, { projectId })).toMatchObject({ intact: true });
});

test("a worker that was given up for lost stores no second result", async () => {
  const trial = await addTrial(db);
  await app.saveVersion(trial.analyst, { ...trial.at, fields: {} });
  const late = await compute();
  await recoverJobs(db, 0);
  const store = await compute();
  await Promise.all([late(), store(), late()]);
  expect((await finished(trial.viewer, trial.at)).runs).toHaveLength(1);
  expect(await eventTypes(trial)).toEqual(["run.requested", "version.run"]);
});

test("a stopped run is not started again on outcomes that have been corrected since", async () => {
  const { analyst, projectId, targetId, at } = await addTrial(db);
  const cutId = await enter(at, analyst);
  const { runId } = await app.saveVersion(analyst, { ...at, fields: {}, cutId });
  await app.cancelRun(analyst, { projectId, runId });
  await changeCut(analyst, {
    projectId,
    cutId,
    reason: "lateData",
    outcomes: { [targetId]: { control: ARMS.control } },
  });
  expect(await race([app.restartRun(analyst, { projectId, runId })])).toEqual(["conflict"]);
  expect(await finished(analyst, at)).toMatchObject({ pendingRuns: [], runnableCuts: [{ id: cutId }] });
});

test("on a sealed cut, the team cannot tell a waiting, failed, cancelled or finished run apart", async () => {
  const trial = await addTrial(db);
  const { lead, custodian, projectId, at } = trial;
  await app.saveVersion(lead, { ...at, fields: {} });
  await runJobs(db);
  const cutId = await enter(at, custodian);
  const run = { projectId, ...(await app.runVersion(custodian, { ...at, number: 1, cutId })) };
  const seen = async () => ({
    version: await app.getVersion(lead, { ...at, number: 1 }),
    overview: await app.getOverview(lead, { projectId }),
    events: await app.listProjectEvents(lead, { projectId }),
    aimed: await race([app.getRunStatus, app.cancelRun, app.restartRun].map((call) => call(lead, run))),
  });
  const waiting = await seen();
  expect(waiting).toMatchObject({
    version: { pendingRuns: [], sealedLooks: [{}] },
    aimed: Array(3).fill("notFound"),
  });

  await finishJob(db, await claimJob(db, "quick"), { message: "Planted failure" });
  expect(await app.getRunStatus(custodian, run)).toMatchObject({
    state: "failed",
    message: "Planted failure",
  });
  expect(await seen()).toEqual(waiting);
  await app.restartRun(custodian, run);
  await app.cancelRun(custodian, run);
  expect(await seen()).toEqual(waiting);
  await app.restartRun(custodian, run);
  const [{ hash }] = (await finished(custodian, at)).runs;
  expect(await seen()).toEqual(waiting);

  await release(lead, { projectId, cutId });
  expect((await app.getRunStatus(lead, run)).state).toBe("done");
  expect(await db.auditEvent.count({ where: { type: "version.run", content: { contains: hash } } })).toBe(1);
});

test("a primary analysis that the data defeat fails its run, with the reason", async () => {
  const { analyst, at } = await addTrial(db);
  await app.saveVersion(analyst, { ...at, fields: { method: "none" } });
  const cutId = await enter(at, analyst, { treatment: ARMS.treatment });
  await app.runVersion(analyst, { ...at, number: 1, cutId });
  expect((await finished(analyst, at)).pendingRuns).toMatchObject([
    {
      state: "failed",
      message: expect.stringMatching(/^The primary analysis cannot be computed\. .*control/),
    },
  ]);
});

test("a run that is cut short every time speaks of scenarios, and not of a file", async () => {
  const { analyst, at, projectId } = await addTrial(db);
  const { runId } = await app.saveVersion(analyst, { ...at, fields: {} });
  while (await claimJob(db, "quick")) await recoverJobs(db, 0);
  expect(await app.getRunStatus(analyst, { projectId, runId })).toMatchObject({
    state: "failed",
    message: expect.stringMatching(/Try again, or save a version with fewer scenarios\.$/),
  });
});

describe("another harmonization choice", () => {
  async function setUp() {
    const trial = await addTrial(db);
    const file = records("P", "DIED,DAY", [
      [20, "Y,10"],
      [70, "N,30"],
      [6, ",30"],
      [4, "N,12"],
    ]);
    const source = await addFileSource(trial, file, [
      { ...DIED, whenMissing: "exclude", reason: "Missing at random" },
      {
        step: "window",
        time: "DAY",
        cutoff: 30,
        unit: "days",
        whenUnobserved: "exclude",
        reason: "Moved away",
      },
    ]);
    await source.decide();
    const choose = (fields: DraftFields, id: string, choices: DraftFields) =>
      withScenario(
        fields,
        id,
        Object.fromEntries(
          Object.entries(choices).map(([code, choice]) => [`choice.${source.sourceId}.${code}`, choice]),
        ),
      );
    const purge = () =>
      app.purgeFile(trial.lead, { projectId: trial.projectId, fileId: source.fileId, reason: "Agreed" });
    return { ...trial, sourceId: source.sourceId, choose, purge };
  }

  test("gives figures from the pinned file, which outlive its purge", async () => {
    const { analyst, at, sourceId, choose, purge } = await setUp();
    const worst = choose({}, "worst", { missingOutcome: "event", followUpTooShort: "event" });
    const fields = choose(worst, "lost", { followUpTooShort: "nonEvent" });
    await app.saveVersion(analyst, { ...at, fields });
    const derived = [
      { id: "worst", derived: { [sourceId]: { events: 30, n: 100 } } },
      { id: "lost", derived: { [sourceId]: { events: 20, n: 94 } } },
    ];
    const { outcomes } = (await finished(analyst, at)).runs[0].summary;
    expect(outcomes.slice(2)).toMatchObject(derived);
    // Beta(1, 1) and half of 24/120 with 30/100.
    expect(outcomes[2].figures.prior.mean).toBeCloseTo(28 / 112, 12);

    await purge();
    const cutId = await enter(at, analyst);
    await app.saveVersion(analyst, {
      ...at,
      fields: choose(fields, "new", { missingOutcome: "nonEvent" }),
      cutId,
    });
    expect((await finished(analyst, at, 2)).runs[0].summary.outcomes.slice(2)).toMatchObject([
      ...derived,
      { id: "new", status: "failed", reason: expect.stringContaining("purged") },
    ]);
  });

  test("is all that a purge costs a run that is under way", async () => {
    const { analyst, at, choose, purge } = await setUp();
    await app.saveVersion(analyst, { ...at, fields: choose({}, "worst", { missingOutcome: "event" }) });
    await purge();
    const { outcomes } = (await finished(analyst, at)).runs[0].summary;
    expect(outcomes.map(({ status }) => status)).toEqual(["done", "done", "failed"]);
  });
});

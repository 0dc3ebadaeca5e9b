import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addFileSource,
  addTrial,
  borrowing,
  changeCut,
  createTestDatabase,
  DIED,
  differing,
  records,
  refusalOf,
  refusedFields,
  TARGET,
  upload,
  workOn,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const SURVIVAL = {
  ...TARGET,
  name: "Overall survival",
  endpoint: "timeToEvent",
  contrast: "ratio",
  unit: "weeks",
  cutoff: "Day 70",
} as const;

async function addSurvivalTrial(changes = {}) {
  const trial = await addTrial(db);
  const { projectId } = trial;
  const { id: targetId } = await app.createTarget(trial.analyst, { projectId, ...SURVIVAL, ...changes });
  return { ...trial, binaryId: trial.targetId, targetId, at: { projectId, targetId } };
}

/** 9 deaths among 20, of which 6 by day 70. */
const HISTORY = records("H-STUDY-", "DIED,DAY", [
  [6, "Y,14"],
  [3, "Y,140"],
  [4, "N,35"],
  [7, "N,210"],
]);
const TIMES = { step: "survival", time: "DAY", unit: "days", to: "weeks", cutoff: 10 };
const TABLE = { times: [2, 5, 10], events: [6, 0, 0], censored: [0, 4, 10] };

test("a target needs a unit of time, and its cutoff becomes the plan's follow-up", async () => {
  const { analyst, at } = await addSurvivalTrial();
  const unitless = { projectId: at.projectId, ...SURVIVAL, name: "Other", unit: "" };
  expect(await refusedFields(app.createTarget(analyst, unitless))).toEqual(["unit"]);
  expect((await app.getEditor(analyst, at)).context.measure).toMatchObject({ unit: "weeks", followUp: 10 });
});

test("a file serves only in the target's unit and censored at its cutoff, and its life table outlives a purge", async () => {
  const trial = await addSurvivalTrial();
  const source = await addFileSource(trial, HISTORY, [DIED]);
  expect((await refusalOf(source.decide())).problems).toMatchObject([
    { message: expect.stringContaining("Add a “Time to event”") },
  ]);
  for (const [change, field] of [
    [{ to: "days", cutoff: 70 }, "steps.1.to"],
    [{ cutoff: undefined }, "steps.1.cutoff"],
    [{ cutoff: 12 }, "steps.1.cutoff"],
  ]) {
    await source.edit({ steps: [DIED, { ...TIMES, ...change }] });
    expect(await refusedFields(source.decide())).toEqual([field]);
  }
  await source.edit({ steps: [DIED, TIMES] });
  expect(await refusedFields(source.decide({ published: { events: 11, n: 20 } }))).toEqual(["discrepancy"]);
  await source.decide({ published: { events: 9, n: 20 } });
  await source.decide({ published: { events: 6, n: 20 }, findings: differing("followUp", 1), window: "" });
  await app.purgeFile(trial.lead, { ...trial.at, fileId: source.fileId, reason: "The agreement ended" });
  expect(await app.getSource(trial.viewer, source.at)).toMatchObject({
    standing: { status: "usable", figures: TABLE },
    // Before the cutoff: 6 × 2 + 3 × 20 + 4 × 5 + 7 × 30 weeks.
    harmonization: { figures: { cuts: [], events: [9], exposure: [302] } },
  });
});

test("a cutoff in words leaves follow-up whole", async () => {
  const source = await addFileSource(await addSurvivalTrial({ cutoff: "End of follow-up" }), HISTORY, [
    DIED,
    TIMES,
  ]);
  expect(await refusedFields(source.decide())).toEqual(["steps.1.cutoff"]);
  await source.edit({ steps: [DIED, { ...TIMES, cutoff: undefined }] });
  expect(await refusedFields(source.decide({ findings: differing("followUp", 1) }))).toEqual([
    "findings.followUp.verdict",
  ]);
  expect(await source.decide()).toEqual({ revision: 1 });
});

test("typed intervals may end before the cutoff but not after it, and a file of the same study counts twice", async () => {
  const trial = await addSurvivalTrial();
  const save = (figures, window) =>
    app.saveSource(trial.analyst, {
      projectId: trial.projectId,
      name: "Typed",
      harmonization: { ...borrowing(trial.targetId), figures, window },
    });
  const figures = { cuts: "4", events: "6; 0", exposure: "68; 64" };
  expect(await refusedFields(save(figures, "1 year"))).toEqual(["harmonization.window"]);
  expect(await refusedFields(save(figures, "4 weeks"))).toEqual(["harmonization.figures.cuts"]);
  expect(await refusedFields(save({ ...figures, events: "6" }, "Day 70"))).toEqual([
    "harmonization.figures.events",
  ]);
  const { id } = await save(figures, "Day 63");
  const source = await addFileSource(trial, HISTORY, [DIED, TIMES]);
  expect(await refusedFields(source.decide())).toEqual([`distinctFrom.${id}`]);
});

test("a table of intervals is imported, unless a heading gives another unit of time", async () => {
  const { analyst, at } = await addSurvivalTrial();
  const table = (unit) => ({ ...at, text: `Study\tFrom\tEvents\tPatient-${unit}\nB\t0\t6\t68\nB\t4\t1\t64` });
  expect(await refusedFields(app.importSources(analyst, table("years")))).toEqual(["columns.exposure"]);
  const { ids } = await app.importSources(analyst, table("weeks"));
  const { harmonization } = await app.getSource(analyst, { ...at, sourceId: ids[0] });
  expect(harmonization.figures).toEqual({ cuts: [4], events: [6, 1], exposure: [68, 64] });
});

test("a sealed cut's life tables reach only custodians, and stay when another target's figures are corrected", async () => {
  const { custodian, analyst, at, binaryId } = await addSurvivalTrial();
  const file = records("C-STUDY-", "DIED,DAY,ARM", [
    [3, "Y,21,A"],
    [5, "N,84,A"],
    [2, "Y,49,B"],
    [1, "N,-7,B"],
  ]);
  const { cutId, fileId } = await upload(custodian, { ...at, newCut: "final" }, file);
  const split = { step: "split", column: "ARM", control: ["A"], treatment: ["B"] };
  async function record(times) {
    const steps = [split, DIED, { ...TIMES, ...times, reason: "Ended before it began" }];
    const { jobId } = await workOn(custodian, { ...at, cutId }, { fileId, participant: "ID", steps });
    return app.recordCut(custodian, { ...at, cutId, jobId });
  }
  expect(await refusedFields(record({ whenImpossible: "exclude" }))).toEqual(["steps.2"]);
  await record({ missing: [-7], whenTimeMissing: "exclude" });
  expect(JSON.stringify(await app.listCuts(analyst, at))).not.toMatch(/censored|exposure/);

  const correct = (outcomes) => changeCut(custodian, { ...at, cutId, reason: "lateData", outcomes });
  const late = { control: { cuts: [10], events: [3, 0], exposure: [59, 1] } };
  expect(await refusedFields(correct({ [at.targetId]: late }))).toEqual([
    `outcomes.${at.targetId}.control.cuts`,
  ]);
  await correct({ [at.targetId]: {}, [binaryId]: { control: { events: 3, n: 8 } } });
  const [{ revisions }] = await app.listCuts(custodian, at);
  expect(revisions[0].outcomes[at.targetId].current).toEqual({
    control: { times: [3, 10], events: [3, 0], censored: [0, 5] },
    treatment: { times: [7], events: [2], censored: [0] },
  });
  expect(revisions[0].outcomes[binaryId].current).toEqual({ control: { events: 3, n: 8 } });
});

import { createHash } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  approve,
  borrowing,
  changeCut,
  changeSource,
  changeTarget,
  createTestDatabase,
  PLAN,
  race,
  refusedFields,
  runJobs,
  TARGET,
  type Trial,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const HALF = { method: "power", discount: "0.5", "initial.0.a": "1", "initial.0.b": "1" };

const enter = ({ analyst, projectId, targetId }: Trial, arms: object = { control: { events: 18, n: 90 } }) =>
  app.enterCut(analyst, {
    projectId,
    kind: "interim",
    outcomes: { [targetId]: arms },
    confirmUnblinding: true,
  });

test("24/120 at 0.5 with 18/90 from Beta(1, 1) stores a mean of 31/152, beside 19/92 without borrowing", async () => {
  const trial = await addTrial(db);
  const { analyst, viewer, projectId, at } = trial;
  await app.saveVersion(analyst, { ...at, fields: HALF, cutId: (await enter(trial)).id });
  await runJobs(db);
  const [{ result, engineVersion, current }] = (await app.getVersion(viewer, { ...at, number: 1 })).runs;
  expect(current).toEqual({ control: { events: 18, n: 90 } });
  expect(result.control.mean).toBeCloseTo(31 / 152, 12);
  expect(result.noBorrowing.control.mean).toBeCloseTo(19 / 92, 12);
  expect(result.curves.parameter.x.length).toBeGreaterThan(10);
  expect(engineVersion).toBe(result.engineVersion);
  expect((await app.getOverview(viewer, { projectId })).targets[0].headline.result).toEqual(result);
});

test("a version keeps what it pinned when its source and target change", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId, sourceId, at } = trial;
  await app.saveVersion(analyst, { ...at, fields: HALF });
  await runJobs(db);
  const before = await app.getVersion(analyst, { ...at, number: 1 });
  expect(before.runs[0].result.prior.mean).toBeCloseTo(13 / 62, 12);
  expect(before.isOutdated).toBe(false);

  const harmonization = { ...borrowing(targetId), figures: { events: 60, n: 120 } };
  await changeSource(analyst, { projectId, sourceId, name: "Study A, corrected", harmonization });
  await changeTarget(analyst, { ...at, ...TARGET, name: "Renamed" });
  expect(await app.getVersion(analyst, { ...at, number: 1 })).toEqual({ ...before, isOutdated: true });

  await app.runVersion(analyst, { ...at, number: 1, cutId: (await enter(trial)).id });
  await runJobs(db);
  expect((await app.getVersion(analyst, { ...at, number: 1 })).runs[0].result.control.mean).toBeCloseTo(
    31 / 152,
    12,
  );
  const { content } = await db.version.findUniqueOrThrow({ where: { id: before.id } });
  expect(createHash("sha256").update(content).digest("hex")).toBe(before.hash);
});

test("a version is refused if its sources changed after the editor loaded them", async () => {
  const { analyst, lead, projectId, targetId, at } = await addTrial(db);
  const { contextHash } = await app.getEditor(analyst, at);
  const save = () => app.saveVersion(analyst, { ...at, fields: HALF, contextHash });
  expect(await race([save()])).toEqual(["done"]);
  await app.saveSource(lead, { projectId, name: "Study B", harmonization: borrowing(targetId) });
  expect(await race([save()])).toEqual(["conflict"]);
});

test("a two-arm run is judged by the version's success rule", async () => {
  const trial = await addTrial(db);
  const { id: cutId } = await enter(trial, {
    control: { events: 18, n: 90 },
    treatment: { events: 2, n: 180 },
  });
  await app.saveVersion(trial.analyst, { ...trial.at, fields: HALF, cutId });
  await runJobs(db);
  const { id: versionId, runs } = await app.getVersion(trial.analyst, { ...trial.at, number: 1 });
  const rule = [{ below: 0, probability: 0.975 }];
  expect(runs[0].result.decision).toMatchObject({ met: true, criteria: rule });
  expect(await db.successCriterion.findMany({ where: { versionId } })).toMatchObject(rule);
});

test("unchanged content makes no second version and no second run", async () => {
  const trial = await addTrial(db);
  const save = (fields: object, cutId?: string) =>
    app.saveVersion(trial.analyst, { ...trial.at, fields, cutId });
  const saves = await Promise.all([save(HALF), save({ ...HALF, discount: "0.50" }), save(HALF)]);
  expect(saves.filter(({ created }) => created)).toHaveLength(1);
  expect(new Set(saves.map(({ runId }) => runId)).size).toBe(1);

  const { id: cutId } = await enter(trial);
  const { runId, ...again } = await save(HALF, cutId);
  expect(again).toEqual({ number: 1, created: false });
  expect(await app.runVersion(trial.lead, { ...trial.at, number: 1, cutId })).toEqual({ runId });
  expect(await save({ ...HALF, discount: "0.4" })).toMatchObject({ number: 2, created: true });
});

test("after a correction, the first result stays beside the new one", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId, at } = trial;
  const { id: cutId } = await enter(trial);
  await app.saveVersion(analyst, { ...at, fields: HALF, cutId });
  const correct = (events: number) =>
    changeCut(analyst, {
      projectId,
      cutId,
      reason: "entryError",
      outcomes: { [targetId]: { control: { events, n: 90 } } },
    });
  expect(await refusedFields(correct(18))).toEqual(["outcomes"]);
  expect(await refusedFields(correct(91))).toEqual([`outcomes.${targetId}.control.events`]);
  await correct(20);
  expect((await app.getVersion(analyst, { ...at, number: 1 })).runnableCuts).toMatchObject([{ id: cutId }]);
  await app.runVersion(analyst, { ...at, number: 1, cutId });
  await runJobs(db);
  expect((await app.getVersion(analyst, { ...at, number: 1 })).runs).toMatchObject([
    { cut: { revision: 2, superseded: false }, result: { control: { mean: expect.closeTo(33 / 152, 12) } } },
    { cut: { revision: 1, superseded: true }, result: { control: { mean: expect.closeTo(31 / 152, 12) } } },
  ]);
});

test("outcomes entered for day 30 do not serve a day-90 target", async () => {
  const trial = await addTrial(db);
  const { analyst, at } = trial;
  const { id: cutId } = await enter(trial);
  await changeTarget(analyst, { ...at, ...TARGET, contrast: "ratio" });
  expect((await app.getEditor(analyst, at)).cuts).toHaveLength(1);
  await changeTarget(analyst, { ...at, ...TARGET, cutoff: "Day 90" });
  expect((await app.getEditor(analyst, at)).cuts).toEqual([]);
  expect(await refusedFields(app.saveVersion(analyst, { ...at, fields: { method: "none" }, cutId }))).toEqual(
    ["cutId"],
  );
  expect((await app.getEditor(analyst, at)).versions).toEqual([]);
});

test("edits to different fields merge, and invalid text is kept but cannot become a version", async () => {
  const { analyst, lead, at } = await addTrial(db);
  await app.saveDraft(analyst, { ...at, patch: { robust: "yes" } });
  await race([
    app.saveDraft(analyst, { ...at, patch: { discount: " a half ", robust: null } }),
    app.saveDraft(lead, { ...at, patch: { "rationale.discount": "“Ünïcode” 🧪\n<b>" } }),
  ]);
  const { fields } = (await app.getEditor(lead, at)).draft;
  expect(fields).toEqual({ discount: " a half ", "rationale.discount": "“Ünïcode” 🧪\n<b>" });
  expect(await refusedFields(app.saveVersion(analyst, { ...at, fields }))).toEqual(["discount"]);
});

test.each([
  ["a NUL", { note: "a\0b" }],
  ["half a surrogate pair", { note: "\ud83e" }],
  ["a NUL in a name", { "a\0": "b" }],
  ["a name that breaks serializers", { constructor: "b" }],
  ["one long field", { note: "x".repeat(20_001) }],
  ["too many fields", Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`f${index}`, ""]))],
  [
    "too much text",
    Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`f${index}`, "x".repeat(20_000)])),
  ],
])("a draft refuses %s", async (_name, patch) => {
  const { analyst, at } = await addTrial(db);
  expect(await race([app.saveDraft(analyst, { ...at, patch })])).toEqual(["invalid"]);
});

test("the next step follows the work", async () => {
  const trial = await addTrial(db);
  const { analyst, viewer, projectId, at } = trial;
  const step = async (person = analyst) => (await app.getOverview(person, { projectId })).nextStep;
  expect(await step(viewer)).toMatchObject({ kind: "saveVersion", isMine: false });
  await app.saveVersion(analyst, { ...at, fields: PLAN });
  expect(await step()).toMatchObject({ kind: "requestReview", number: 1, isMine: true });
  await app.requestReview(analyst, { ...at, number: 1, approverIds: [trial.reviewer.userId] });
  expect(await step()).toMatchObject({ kind: "review", number: 1, isMine: false });
  await approve(trial.reviewer, { ...at, number: 1 });
  expect(await step()).toMatchObject({ kind: "enterOutcomes", isMine: true });
  const { id: cutId } = await enter(trial);
  await app.saveVersion(analyst, { ...at, fields: { ...PLAN, discount: "0.4" } });
  expect((await step()).kind).toBe("runVersion");
  await app.runVersion(analyst, { ...at, number: 2, cutId });
  expect((await step()).kind).toBe("readResult");
  await app.saveSource(analyst, { projectId, name: "Study B" });
  expect((await step()).kind).toBe("harmonize");
});

import { designFile } from "@priorwork/domain/design";
import { addStandardSet } from "@priorwork/domain/scenarios";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import { verifyBundle } from "../bundles/verify";
import {
  addFileSource,
  addPerson,
  appointTestNotary,
  borrowing,
  createTestDatabase,
  exportRecord,
  importRecord,
  lock,
  PASSWORD,
  refusalOf,
  release,
  runJobs,
  upload,
  workOn,
} from "../testing";
import { addCohortTrial, ADJUSTED, answerTo, csvOf, jagsTrial, saveAndRun } from "./testing";

const [{ db, close }, elsewhere] = [await createTestDatabase(), await createTestDatabase()];
afterAll(async () => {
  app.appointNotary(undefined);
  await Promise.all([close(), elsewhere.close()]);
});
appointTestNotary();

const WEIGHTED = { ...ADJUSTED, weighting: "yes" };
const { current, historical, cases } = jagsTrial("binary");
const messagesOf = async (attempt) =>
  Object.fromEntries((await refusalOf(attempt)).problems.map(({ field, message }) => [field, message]));

describe("a sealed cut", async () => {
  // Ten participants have no outcome, so the steps leave them out, and they are the oldest.
  const unknown = current.age.map((age) => age >= current.age.toSorted((a, b) => b - a)[9]);
  const trial = await addCohortTrial(db, "binary");
  const { lead, analyst, reviewer, custodian, viewer, at, projectId } = trial;
  const y = current.y.map((value, row) => (unknown[row] ? "" : value));
  const { fileId, cutId } = await upload(
    custodian,
    { projectId, newCut: "interim" },
    csvOf("NEW", { ...current, y, stage: current.stage.map((stage) => `${stage}.`) }),
  );
  const onCut = { ...at, cutId };
  const steps = [
    { step: "recode", column: "y", event: [1], nonEvent: [0], whenMissing: "exclude", reason: "As planned" },
    { step: "split", column: "arm", control: [0], treatment: [1] },
  ];
  const { jobId } = await workOn(custodian, onCut, { fileId, participant: "ID", steps });
  await app.recordCut(custodian, { ...onCut, jobId, window: "Day 30" });

  async function pass(characteristic, more = {}) {
    const { id } = await app.previewBaseline(custodian, {
      ...onCut,
      characteristic,
      column: characteristic,
      ...more,
    });
    await runJobs(db);
    await app.passBaseline(custodian, { ...onCut, jobId: id, atBaseline: true });
  }
  const blindWeights = () => answerTo(app.previewWeights, analyst, { ...onCut, fields: WEIGHTED });

  test("gives the team no fit, and no weights until their columns are passed on", async () => {
    expect((await refusalOf(app.previewFit(analyst, { ...onCut, fields: WEIGHTED }))).kind).toBe("forbidden");
    await pass("age");
    expect((await blindWeights()).reason).toMatch(/Still to pass on: male, stage\./);
    await pass("male");
    await pass("stage", {
      categories: ["I", "II", "III"].map((category) => ({ code: `${category}.`, category })),
    });
  });

  test("weighs the history to everyone in the file, as R's weights do, and names no participant", async () => {
    const { weights } = await blindWeights();
    const expected = cases.find((each) => each.weights).weights;
    expect(weights.weighting).toMatchObject({
      population: current.age.length,
      total: expect.closeTo(
        expected.reduce((a, b) => a + b),
        3,
      ),
      largest: expect.closeTo(Math.max(...expected), 4),
      trimmed: expected.filter((weight) => weight === 0).length,
    });
    expect(JSON.stringify(weights)).not.toMatch(/lines|scores|NEW-|"I+\."/i);
    expect((await refusalOf(app.previewWeights(viewer, { ...onCut, fields: WEIGHTED }))).kind).toBe(
      "forbidden",
    );
  });

  test("is weighted in the plan, and in the result after its release, exactly as the team saw", async () => {
    const { weights } = await blindWeights();
    const planned = await saveAndRun(analyst, { ...at, fields: WEIGHTED });
    expect(planned.runs[0].weights).toEqual({ cut: "Interim 1", weights });
    expect(await answerTo(app.previewWeights, reviewer, { ...onCut, number: 1 })).toEqual({ weights });
    await lock(trial, 1);
    await release(lead, { projectId, cutId });
    await runJobs(db);
    const [{ result }] = (await app.getVersion(viewer, { ...at, number: 1 })).runs;
    expect(result.regression.weighting).toEqual(weights.weighting);
    expect(result.regression.rows.current.used).toBe(unknown.filter((each) => !each).length);
  });

  test("is computed again from a bundle's files, or said not to be, and is imported", async () => {
    const [full, bare] = [
      await exportRecord(lead, { projectId, files: true }),
      await exportRecord(viewer, { projectId }),
    ];
    const [withFiles, without] = [await verifyBundle(full), await verifyBundle(bare)];
    const summaryOf = ({ checks }) => checks.find(({ name }) => name === "Results").summary;
    expect([withFiles, without].flatMap(({ checks }) => checks.flatMap(({ findings }) => findings))).toEqual(
      [],
    );
    expect([summaryOf(withFiles), summaryOf(without)]).toEqual([
      expect.stringMatching(/^2 results/),
      expect.stringMatching(/^1 result /),
    ]);
    // The weights that were computed under the seal are in neither.
    expect([withFiles, without].map(({ checks }) => checks.at(-1).uncomputed)).toEqual([1, 2]);
    expect(without).toMatchObject({ intact: true, verified: false });
    expect(withFiles.notes.join()).not.toContain("Not computed again");
    expect(without.notes.join()).toContain("files are not included: 1 result with covariates");
    await expect(importRecord(await addPerson(elsewhere.db, "auditor"), full)).resolves.toBeDefined();
  });
});

describe("an open cut", async () => {
  const trial = await addCohortTrial(db, "binary", { open: true });
  const { lead, analyst, at, onCut, source, projectId } = trial;

  test("logs each preview that was answered, once", async () => {
    const tries = () => db.previewTry.count({ where: { targetId: at.targetId } });
    await app.previewFit(analyst, { ...onCut, fields: { ...ADJUSTED, discount: "0.9" } });
    expect(await tries()).toBe(0);
    const { result } = await answerTo(app.previewFit, analyst, { ...onCut, fields: ADJUSTED });
    await app.previewFit(analyst, { ...onCut, fields: ADJUSTED });
    expect(await tries()).toBe(1);
    expect(result.ess.moment).toBe(historical.y.length / 2);
  });

  test("runs the standard scenarios, and traces the discount through their results", async () => {
    const { context } = await app.getEditor(analyst, at);
    const fields = { ...WEIGHTED, ...addStandardSet(WEIGHTED, context) };
    const [{ result, summary, tippingCurves }] = (await saveAndRun(analyst, { ...onCut, fields })).runs;
    const figures = Object.fromEntries(summary.outcomes.map(({ id, figures }) => [id, figures]));
    expect(summary.outcomes.map(({ id, status }) => `${id} ${status}`)).toEqual(
      [
        "primary",
        "no-borrowing",
        "full-pooling",
        "weaker",
        "stronger",
        "other-method",
        "unadjusted",
        "unweighted",
        "untrimmed",
      ].map((id) => `${id} done`),
    );
    expect(result.noBorrowing.effect).toMatchObject(figures["no-borrowing"].effect);
    const [{ values, probabilities }] = tippingCurves;
    for (const [id, discount] of Object.entries({
      "no-borrowing": 0,
      primary: 0.5,
      stronger: 0.75,
      "full-pooling": 1,
    }))
      expect(probabilities[0][values.indexOf(discount)]).toBeCloseTo(
        figures[id].decision.criteria[0].posterior,
        6,
      );
  });

  test("has its design simulated from the history's rows, alike in the editor and in a version", async () => {
    const sizes = {
      "planned.n": "30",
      "design.treatment.n": "60",
      "design.effect": "-0.3",
      "design.trials": "100",
    };
    const fields = { ...ADJUSTED, "covariate.stage": "no", ...sizes };
    const { plan, context, runs } = await saveAndRun(analyst, { ...at, fields });
    const file = designFile({ plan, design: plan.design, context });
    const { design } = await answerTo(app.previewDesign, analyst, { ...at, sourceIds: plan.sourceIds, file });
    expect(design.success).toEqual(runs[0].design.success);
    expect(design.success[0]).toBeGreaterThan(0.5);
  });

  test("takes no column from after randomization, no summary figures and no other type", async () => {
    const leaky = {
      ...historical,
      DTHFL: historical.male,
      gone: historical.y.map((y) => (y ? "Yes" : "No")),
    };
    const other = await addFileSource(
      trial,
      csvOf("OTHER", leaky).split("\n").slice(0, -1).join("\n"),
      source.evaluation.steps,
    );
    const derived = { step: "convert", column: "DTHFL", multiply: 2, as: "twice" };
    await other.edit({
      steps: [...source.evaluation.steps, derived],
      baseline: [
        { column: "twice", kind: "mean", name: "Age" },
        { column: "gone", kind: "shares", name: "Stage" },
        { column: "male", kind: "shares" },
      ],
    });
    await other.decide();
    const { id } = await app.saveSource(analyst, {
      projectId,
      name: "Typed",
      harmonization: borrowing(at.targetId),
    });
    expect(await messagesOf(app.saveVersion(analyst, { ...at, fields: ADJUSTED }))).toEqual({
      "covariate.age": expect.stringContaining("DTHFL is known only after randomization"),
      "covariate.stage": expect.stringContaining("gone goes hand in hand with y"),
      "covariate.male": expect.stringContaining("has it as categories"),
      [`source.${id}`]: expect.stringContaining("only summary figures"),
    });
  });

  test("keeps its results after a purge, when a new run fails and says why", async () => {
    const others = (await app.getEditor(analyst, at)).context.sources.filter(
      ({ id }) => id !== source.sourceId,
    );
    const own = { ...ADJUSTED, ...Object.fromEntries(others.map(({ id }) => [`source.${id}`, "no"])) };
    await answerTo(app.previewFit, analyst, { ...onCut, fields: own });
    await app.purgeFile(lead, { projectId, fileId: source.fileId, reason: "The agreement ended" });
    expect(await db.job.count({ where: { fileIds: { has: source.fileId } } })).toBe(0);
    expect((await answerTo(app.previewFit, analyst, { ...onCut, fields: own })).reason).toMatch(
      /has been purged/,
    );
    const { runs, pendingRuns } = await saveAndRun(analyst, { ...onCut, fields: own });
    expect([runs, pendingRuns]).toMatchObject([
      [],
      [{ state: "failed", message: expect.stringContaining("has been purged") }],
    ]);
    expect((await app.getVersion(analyst, { ...at, number: 1 })).runs[0].result.regression.converged).toBe(
      true,
    );
  });
});

test("a fit that fails its checks is signed neither as a version, nor as a result, nor in a report", async () => {
  // Every site's coefficient is half of a very wide prior, which is far from normal.
  const rows = Array.from({ length: 60 }, (_, row) => row);
  const columns = {
    site: rows.map((row) => `site ${row >> 1}`),
    y: rows.map((row) => (row >> 1) % 2),
    arm: rows.map((row) => row % 2),
  };
  const files = { current: columns, historical: { site: ["a", "a", "b", "b"], y: [0, 1, 0, 0] } };
  const trial = await addCohortTrial(db, "binary", { files, baseline: [{ column: "site", kind: "shares" }] });
  const { lead, analyst, reviewer, custodian, at, onCut } = trial;
  const fields = {
    method: "none",
    regression: "yes",
    "covariate.site": "category",
    "regression.coefficientSd": "100",
    "regression.effectiveDraws": "1000",
    "rationale.covariates": "Randomization was stratified",
  };
  await saveAndRun(analyst, { ...at, fields });
  await app.runVersion(custodian, { ...onCut, number: 1 });
  await runJobs(db);
  // Under the seal, how the run ended must not show.
  expect(await lock(trial, 1)).toEqual({ locked: true });
  await release(lead, onCut);

  const place = { ...at, number: 1 };
  const [{ id: runId, hash }] = (await app.getVersion(reviewer, place)).runs;
  const stated = { meaning: "approval", password: PASSWORD, hasSeenOutcomes: true };
  const FAILED = /failed its convergence checks/;
  expect((await app.getReview(reviewer, place)).runs[runId].whyNotSign).toMatch(FAILED);
  await expect(app.signRun(reviewer, { ...at, runId, hash, ...stated })).rejects.toThrow(FAILED);
  const report = { ...onCut, number: 1, kind: "report" };
  const { made: shown } = await app.getDocument(reviewer, report);
  await expect(app.signDocument(reviewer, { ...report, hash: shown.hash, ...stated })).rejects.toThrow(
    FAILED,
  );

  await app.saveVersion(analyst, { ...onCut, fields: { ...fields, level: "0.9" } });
  await expect(lock(trial, 2)).rejects.toThrow(/still running/);
  await runJobs(db);
  expect((await app.getReview(reviewer, { ...at, number: 2 })).blockers).toMatchObject([
    { kind: "convergence" },
  ]);
  await expect(lock(trial, 2)).rejects.toThrow(FAILED);
});

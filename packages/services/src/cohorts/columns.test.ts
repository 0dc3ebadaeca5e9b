import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { createTestDatabase, lock, release, runJobs, workOn } from "../testing";
import { addCohortTrial, ADJUSTED, jagsTrial, saveAndRun } from "./testing";

const { db, close } = await createTestDatabase();
afterAll(close);

// A second column for age, which leaves every count and the mean age as they were.
const withOther = (columns) => ({ ...columns, age2: columns.age.toReversed() });
const { current, historical } = jagsTrial("binary");
const files = { current: withOther(current), historical: withOther(historical) };
const baselineOf = (column) => [{ name: "age", column, kind: "mean" }];
const trial = await addCohortTrial(db, "binary", { files, baseline: baselineOf("age") });
const { lead, analyst, custodian, viewer, at, onCut, source } = trial;
const fields = { ...ADJUSTED, "covariate.male": "no", "covariate.stage": "no" };
const compared = (from, to) => app.getComparison(viewer, { ...at, versions: [from, to] });

test("the lead is told, before a release, of the plan's covariates that were not passed on", async () => {
  await saveAndRun(analyst, { ...at, fields });
  await lock(trial, 1);
  expect((await app.getRelease(lead, onCut)).unpassed).toEqual([{ target: "Adjusted", covariates: ["age"] }]);
  expect(await app.listCovariates(viewer, at)).toMatchObject({
    planned: ["age"],
    cuts: [{ unpassed: ["age"] }],
  });
  const { id } = await app.previewBaseline(custodian, { ...onCut, characteristic: "age", column: "age" });
  await runJobs(db);
  await app.passBaseline(custodian, { ...onCut, jobId: id, atBaseline: true });
  expect((await app.getRelease(lead, onCut)).unpassed).toEqual([]);
});

test("a comparison of priors says that they are not adjusted, and marks a change of the model", async () => {
  await saveAndRun(analyst, { ...at, fields: { ...fields, "regression.coefficientSd": "1" } });
  const { matrices, pair } = await compared(1, 2);
  expect(matrices[0].caveat).toContain("before any adjustment");
  expect(pair.explanation.caveat).toContain("before any adjustment");
  expect(matrices[0].rows[0].cells[1].mark).toBe("changed");
});

test("another column for a source's covariate is named, and its effect is not put down to the prior", async () => {
  await release(lead, onCut);
  await runJobs(db);
  await source.edit({ baseline: baselineOf("age2") });
  await source.decide();
  await saveAndRun(analyst, { ...onCut, fields: { ...fields, discount: "0.6" } });
  const { matrices, pair } = await compared(1, 3);
  expect(matrices[0].caveat).toBeUndefined();
  expect(pair.explanation.differences.flatMap(({ changed }) => changed)).toContainEqual(
    expect.stringMatching(/^age in “.+”: from column age as a number to column age2 as a number\.$/),
  );
  const moved = pair.explanation.tracks[0].bars.filter(({ changed }) => changed);
  expect(moved.map(({ label }) => label)).toEqual(["Harmonization + prior"]);
});

test("a comparison draws both posteriors of a model with covariates, each a density", async () => {
  const { x, earlier, later } = (await compared(1, 3)).pair.explanation.effect;
  for (const { posterior } of [earlier, later]) {
    const area = x.slice(1).reduce((sum, to, index) => sum + (to - x[index]) * posterior[index], 0);
    expect(area).toBeCloseTo(1, 1);
  }
});

test("a correction that only names another column shows as that in the report", async () => {
  const { jobId } = await workOn(analyst, onCut, { baseline: baselineOf("age2") });
  await app.recordCut(analyst, { ...onCut, jobId, window: "Day 30", correction: "entryError" });
  await runJobs(db);
  const { made } = await app.getDocument(viewer, { ...onCut, number: 1, kind: "report" });
  const words = JSON.stringify(made.document);
  expect(words).toContain("Baseline column dropped for age: column age as a number.");
  expect(words).toContain("Baseline column named for age: column age2 as a number.");
  expect(words).toMatch(/passed on these baseline columns[^]*age: column age as a number/);
});

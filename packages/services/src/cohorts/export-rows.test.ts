import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { createTestDatabase, refusalOf, runJobs } from "../testing";
import { addCohortTrial, ADJUSTED, answerTo, jagsTrial, saveAndRun } from "./testing";

const { db, close } = await createTestDatabase();
afterAll(close);

async function savedTrial(open: boolean) {
  const trial = await addCohortTrial(db, "binary", { open });
  const { number } = await saveAndRun(trial.analyst, { ...trial.at, fields: ADJUSTED });
  return { ...trial, asked: { ...trial.onCut, number, scenarioId: "primary" } };
}

test("rows go without identifiers to those who may download files, on record, and no copy stays", async () => {
  const { analyst, reviewer, viewer, asked, projectId } = await savedTrial(true);
  for (const person of [reviewer, viewer])
    expect((await refusalOf(app.exportRows(person, asked))).message).toContain("download a file");
  const { files } = await answerTo(app.exportRows, analyst, asked);
  expect(files.map(({ name }) => name)).toEqual(["current.csv", "historical-1.csv"]);
  const [header, ...rows] = files[0].text.trim().split("\r\n");
  expect(header).toBe("age,male,stage,Outcome,Treatment");
  const { age, male, stage, y, arm } = jagsTrial("binary").current;
  expect(rows.toSorted()).toEqual(
    age.map((_, row) => [age, male, stage, y, arm].map((column) => column[row]).join()).toSorted(),
  );
  expect(await db.job.count({ where: { kind: "exportRows" } })).toBe(0);
  expect(await db.auditEvent.count({ where: { chain: projectId, type: "rows.downloaded" } })).toBe(1);
});

test("a sealed cut's rows go to its custodian alone", async () => {
  const { lead, analyst, custodian, asked } = await savedTrial(false);
  for (const person of [lead, analyst])
    expect((await refusalOf(app.exportRows(person, asked))).message).toContain("sealed");
  expect((await answerTo(app.exportRows, custodian, asked)).files).toHaveLength(2);
});

test("a sealed run waits for its scenario's weights, and its rows stay those that it used", async () => {
  const { analyst, custodian, at, onCut } = await addCohortTrial(db, "binary");
  const scenario = { position: "1", name: "Weighted", rationale: "A check", weighting: "yes" };
  const fields = {
    ...ADJUSTED,
    "covariate.male": "no",
    "covariate.stage": "no",
    ...Object.fromEntries(Object.entries(scenario).map(([field, text]) => [`scenario.own.${field}`, text])),
  };
  const { number } = await saveAndRun(analyst, { ...at, fields });
  expect((await refusalOf(app.runVersion(custodian, { ...onCut, number }))).message).toContain(
    "Still to pass on: age.",
  );
  async function passAge(column) {
    const { id } = await app.previewBaseline(custodian, { ...onCut, characteristic: "age", column });
    await runJobs(db);
    await app.passBaseline(custodian, { ...onCut, jobId: id, atBaseline: true });
  }
  await passAge("age");
  await app.runVersion(custodian, { ...onCut, number });
  await runJobs(db);
  await passAge("male");
  const { files } = await answerTo(app.exportRows, custodian, { ...onCut, number, scenarioId: "own" });
  const [, ...ages] = files
    .find(({ name }) => name === "population.csv")
    .text.trim()
    .split("\r\n");
  expect(ages.toSorted()).toEqual(jagsTrial("binary").current.age.map(String).toSorted());
});

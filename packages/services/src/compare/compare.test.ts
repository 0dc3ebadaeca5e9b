import { addScenario, choiceField, editScenario } from "@priorwork/domain/scenarios";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addFileSource,
  addTrial,
  changeCut,
  changeTarget,
  createTestDatabase,
  DIED,
  records,
  runJobs,
  TARGET,
  type Trial,
  release,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } };

async function save({ analyst, at }: Trial, fields: object, cutId?: string) {
  await app.saveVersion(analyst, { ...at, fields, cutId });
  await runJobs(db);
}

async function enter(
  { projectId, targetId, ...team }: Trial,
  role: "analyst" | "custodian",
  outcomes = OUTCOMES,
) {
  const entry = { projectId, kind: "interim", outcomes: { [targetId]: outcomes }, confirmUnblinding: true };
  return (await app.enterCut(team[role], entry)).id;
}

/** The treatment arm's Beta(10, 84) mean, less the control's after Beta(1, 1), a discounted history and its own data, in points. */
const difference = (discount: number, [events, n] = [24, 120], [own, size] = [18, 90]) =>
  expect.closeTo(100 * (10 / 94 - (1 + discount * events + own) / (2 + discount * n + size)), 7);

const levelsOf = ({ pair }) => {
  const [{ start, bars }] = pair.explanation.tracks;
  return [
    ["Start", start.value],
    ...bars.filter(({ changed }) => changed).map(({ label, to }) => [label, to]),
  ];
};

test("a corrected cut stays beside its first result, and the change is put down to the data", async () => {
  const trial = await addTrial(db);
  const { analyst, viewer, at, projectId, targetId } = trial;
  const cutId = await enter(trial, "analyst");
  await save(trial, {}, cutId);
  const outcomes = { [targetId]: { ...OUTCOMES, control: { events: 25, n: 90 } } };
  await changeCut(analyst, { projectId, cutId, outcomes, reason: "entryError" });
  expect(
    (await app.getComparison(viewer, at)).matrices[0].columns.map(({ runId }) => Boolean(runId)),
  ).toEqual([true, false]);

  await save(trial, { discount: "0.2" }, cutId);
  const comparison = await app.getComparison(viewer, at);
  expect(levelsOf(comparison)).toEqual([
    ["Start", difference(0.5)],
    ["Current data", difference(0.5, [24, 120], [25, 90])],
    ["Prior", difference(0.2, [24, 120], [25, 90])],
  ]);
  expect(comparison.leftOut).toEqual([
    expect.stringMatching(/^Version 2.*not run before the cut was corrected/),
  ]);
});

test("a scenario that settles a file's missing outcomes otherwise is compared on the figures that it derived", async () => {
  const trial = await addTrial(db);
  const file = records("P", "DIED", [
    [20, "Y"],
    [70, "N"],
    [10, ""],
  ]);
  const source = await addFileSource(trial, file, [
    { ...DIED, whenMissing: "exclude", reason: "Not recorded" },
  ]);
  await source.decide();
  const cutId = await enter(trial, "analyst");
  for (const choice of ["nonEvent", "event"]) {
    const overrides = { [choiceField(source.sourceId, "missingOutcome")]: choice };
    const scenario = {
      ...addScenario({}, "missing", "Missing outcomes"),
      ...editScenario("missing", overrides),
    };
    await save(trial, { [`source.${trial.sourceId}`]: "no", ...scenario }, cutId);
  }
  expect(levelsOf(await app.getComparison(trial.viewer, { ...trial.at, scenario: "missing" }))).toEqual([
    ["Start", difference(0.5, [20, 100])],
    ["Harmonization", difference(0.5, [30, 100])],
  ]);
});

test("versions for two definitions of the target get no waterfall and no common table", async () => {
  const trial = await addTrial(db);
  const cutId = await enter(trial, "analyst");
  await save(trial, { method: "none" }, cutId);
  await changeTarget(trial.analyst, { ...trial.at, ...TARGET, contrast: "ratio" });
  await save(trial, { method: "none" }, cutId);
  const { pair, matrices } = await app.getComparison(trial.viewer, trial.at);
  expect(pair).toMatchObject({
    explanation: null,
    apart: [expect.stringContaining("Contrast is “Difference”")],
  });
  expect(matrices.map(({ gauge, columns }) => [gauge.scale.name, columns.length])).toEqual([
    ["risk ratio", 1],
    ["risk difference", 1],
  ]);
});

test("a single-arm trial shows the bias that would change its conclusion, in place of no borrowing", async () => {
  const trial = await addTrial(db);
  const cutId = await enter(trial, "analyst", { treatment: OUTCOMES.treatment });
  for (const discount of ["0.5", "1"]) await save(trial, { discount }, cutId);
  const { from, to } = (await app.getComparison(trial.viewer, trial.at)).pair.explanation;
  for (const { noBorrowing } of [from, to])
    expect(noBorrowing.reason).toMatch(/single-arm.*if the history were biased/);
});

describe("the seal", async () => {
  const trial = await addTrial(db);
  const { at, custodian, lead, projectId } = trial;
  for (const discount of ["0.5", "0.2"]) await save(trial, { discount });
  const before = await app.getComparison(lead, at);
  const cutId = await enter(trial, "custodian");
  for (const number of [1, 2]) await app.runVersion(custodian, { ...at, number, cutId });
  await runJobs(db);
  const asked = { ...at, cuts: [cutId, `${cutId}_1`], from: `1.${cutId}`, to: `2.${cutId}` };
  const expected = [
    ["Start", difference(0.5)],
    ["Prior", difference(0.2)],
  ];

  test("lets the custodian compare results", async () => {
    expect(levelsOf(await app.getComparison(custodian, asked))).toEqual(expected);
  });

  test.each(["lead", "analyst", "reviewer", "viewer"])(
    "leaves the %s with exactly the priors they had",
    async (role) => {
      const { permissions } = await app.getComparison(trial[role], at);
      expect(await app.getComparison(trial[role], asked)).toEqual({
        ...before,
        permissions,
        sealedCuts: ["Interim 1"],
      });
      // The means of Beta(1 + 24d, 1 + 96d).
      expect(levelsOf(before)).toEqual([
        ["Start", expect.closeTo((100 * 13) / 62, 8)],
        ["Prior", expect.closeTo((100 * 5.8) / 26, 8)],
      ]);
    },
  );

  test("opens with the release", async () => {
    await release(lead, { projectId, cutId });
    await runJobs(db);
    expect(levelsOf(await app.getComparison(trial.viewer, at))).toEqual(expected);
  });
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fitRegression } from "@priorwork/stats/regression";
import { describe, expect, onTestFinished, test } from "vitest";
import { dataFiles, regressionScript } from ".";
import { chosen, has, shortened, verdictOf } from "./testing";

const AWKWARD = 'Stage"); quit("no", 3) # \\ \u00e9\n\u{1f9ea}';
const LEVELS = { I: "=1+1", II: '\'two, "2"', III: "\u00c9tape 3" };

/** A synthetic trial, whose history is split in two and lacks one age. The binary one is weighted to a part of itself. */
function dataOf(endpoint) {
  const file = new URL(`../../../stats/fixtures/regression/${endpoint}.json`, import.meta.url);
  const { current, historical } = JSON.parse(readFileSync(file, "utf8"));
  const cohort = ({ stage, ...rest }, from = 0, to = Infinity) => ({
    columns: Object.fromEntries(
      Object.entries({ ...rest, [AWKWARD]: stage.map((level) => LEVELS[level]) }).map(([name, values]) => [
        name,
        values.slice(from, to),
      ]),
    ),
  });
  historical.age[3] = null;
  current.male[5] = null;
  return {
    current: cohort(current),
    ...(endpoint === "binary" && { population: cohort(current, 20) }),
    historical: [cohort(historical, 0, 50), { ...cohort(historical, 50), arm: "control" }],
  };
}

const analysisOf = (endpoint, borrowing, regression = {}, rest = {}) => ({
  endpoint,
  regression: {
    outcome: "y",
    treatment: "arm",
    covariates: ["age", "male", AWKWARD],
    whenMissing: "exclude",
    ...(endpoint === "count" && { exposure: "time" }),
    ...(endpoint === "timeToEvent" && { outcome: { column: "y", event: [1], nonEvent: [0] }, time: "time" }),
    ...regression,
  },
  borrowing,
  ...(endpoint === "timeToEvent" && { cuts: [6, 14] }),
  success: [{ below: endpoint === "timeToEvent" ? 1 : 0, probability: 0.975 }],
  ...rest,
});

const power = { method: "power", discount: [0.9, 0.6] };
const commensurate = { method: "commensurate", precision: { family: "gamma", shape: 1, rate: 0.5 } };
const CASES = [
  analysisOf("binary", power, { weighting: {} }),
  analysisOf("timeToEvent", commensurate, { covariates: ["age"] }),
  ...["continuous", "count", "timeToEvent"].map((endpoint) => analysisOf(endpoint, power, { weighting: {} })),
  ...["binary", "continuous", "count", "timeToEvent"].flatMap((endpoint) =>
    [{ method: "none" }, power, commensurate].map((borrowing) => analysisOf(endpoint, borrowing)),
  ),
  analysisOf("binary", power, {
    covariates: [],
    weighting: { covariates: ["age"], trim: { min: 0.3, max: 0.6 } },
  }),
  analysisOf("timeToEvent", power, {}, { cuts: [], landmark: 12 }),
  analysisOf(
    "binary",
    { method: "commensurate", precision: 20 },
    { covariates: [{ column: "male", type: "category", reference: 1 }], target: "conditional" },
    { success: [{ below: 1, probability: 0.9 }] },
  ),
];

function verdictFor(analysis, fitted = analysis) {
  const { current, historical, population } = dataOf(analysis.endpoint);
  const data = {
    current,
    historical: analysis.borrowing.method === "none" ? [] : historical,
    population: analysis.regression.weighting && population,
  };
  const { model } = fitRegression(analysis, data);
  const folder = mkdtempSync(join(tmpdir(), "priorwork-script-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const { name, text } of dataFiles(model, data)) writeFileSync(join(folder, name), text);
  const script = regressionScript(model, data.historical.length, fitRegression(fitted, data), "");
  return verdictOf(shortened(script, 500), folder);
}

describe.runIf(has("rjags"))("a regression's script", { timeout: 600_000 }, () => {
  test.each(chosen(CASES, 2))("reproduces case %#, $endpoint with $borrowing.method", (analysis) => {
    const { agreeing, all, printed } = verdictFor(analysis);
    expect(all, printed).toBeGreaterThan(15);
    expect(agreeing, printed).toBe(all);
  });

  test("disagrees with the figures of another discount", () => {
    const under = (discount) =>
      analysisOf("continuous", { method: "power", discount }, { covariates: ["age"] });
    const { agreeing, all } = verdictFor(under(1), under(0.1));
    expect(all - agreeing).toBeGreaterThan(4);
  });
});

test("a data file holds no formula", () => {
  const data = dataOf("binary");
  const [{ text }] = dataFiles(fitRegression(CASES[0], data).model, data);
  expect(text).toContain(`"'=1+1"`);
  expect(text).not.toMatch(/(^|,)"?=/m);
});

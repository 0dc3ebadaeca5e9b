import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { runRegression } from ".";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
/** Trials that hdbayes publishes, which are not part of this project. */
const PUBLISHED = here("../../../../../shared/public-files/hdbayes/");
const folder = mkdtempSync(join(tmpdir(), "priorwork-regression-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saveTable(name, columns) {
  const rows = Object.values(columns)[0].map((_, row) => Object.values(columns).map((values) => values[row]));
  writeFileSync(join(folder, name), [Object.keys(columns), ...rows].join("\n"));
}

const { current, historical } = JSON.parse(
  readFileSync(here("../../../../packages/stats/fixtures/regression/binary.json"), "utf8"),
);
saveTable("current.csv", current);
saveTable("history.csv", historical);
saveTable("baseline.csv", { age: current.age, male: current.male, stage: current.stage });
// The same history as another sponsor might code it, and one child.
saveTable("other.csv", {
  YEARS: [9, ...historical.age],
  MALE: [1, ...historical.male],
  STAGE: ["i", ...historical.stage.map((stage) => stage.toLowerCase())],
  STATUS: ["Dead", ...historical.y.map((event) => (event ? "Dead" : "Alive"))],
});

const analysisOf = (regression = {}) => ({
  endpoint: "binary",
  regression: {
    current: "current.csv",
    historical: ["history.csv"],
    outcome: "y",
    treatment: "arm",
    covariates: ["age", "male", "stage"],
    weighting: {},
    effectiveDraws: 1000,
    ...regression,
  },
  borrowing: { method: "power", discount: 0.5 },
  success: [{ below: 0, probability: 0.975 }],
});
const run = (analysis) => runRegression(analysis, join(folder, "analysis.json"), { json: true });

test("the command prints a regression, and refuses a file without stopping", () => {
  writeFileSync(join(folder, "wrong.json"), JSON.stringify(analysisOf({ covariates: ["agee"] })));
  writeFileSync(join(folder, "right.json"), JSON.stringify(analysisOf()));
  const files = ["wrong.json", "right.json"].map((name) => join(folder, name));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [here("../../dist/priorwork.js"), "run", ...files],
    { encoding: "utf8" },
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/regression\.current: .*"agee"\. The nearest are "age"/);
  expect(stdout).toMatch(/Marginal risk difference \(target\).*\n {2}without borrowing/);
  expect(stdout).toMatch(/Conditional odds ratio[^]*Success rule[^]*The fit converged[^]*stage = III/);
});

test("a history that steps harmonize gives the same result", async () => {
  const steps = [
    { step: "restrict", column: "YEARS", min: 18 },
    { step: "recode", column: "STATUS", event: ["Dead"], nonEvent: ["Alive"] },
  ];
  const other = { data: "other.csv", arm: "control", columns: { age: "YEARS" }, steps };
  const result = await run(analysisOf({ historical: [other] }));
  expect(result.effect).toEqual((await run(analysisOf())).effect);
  expect(result.reading).toContain("other.csv: Its steps keep 90 of 91 rows.");
  await expect(run(analysisOf({ historical: [{ ...other, arm: undefined }] }))).rejects.toThrow(
    'regression.historical.0: Must have the treatment column "arm"',
  );
  const paused = { ...other, steps: [{ ...steps[1], nonEvent: ["Well"] }] };
  await expect(run(analysisOf({ historical: [paused] }))).rejects.toThrow(
    /historical\.0\.steps\.0: .*STATUS/,
  );
});

test("refuses one code in both arms, however it is spelled", async () => {
  const treatment = { column: "arm", control: [0, "1.0"], treatment: [1] };
  await expect(run(analysisOf({ treatment }))).rejects.toThrow(
    "regression.treatment.treatment: Must be codes",
  );
});

test("baseline columns alone give the same weights", async () => {
  const sealed = await run(analysisOf({ current: "baseline.csv", outcome: undefined }));
  expect(sealed.weighting).toEqual((await run(analysisOf())).weighting);
  expect(sealed.effect).toBeUndefined();
});

test.skipIf(!existsSync(PUBLISHED))(
  "ACTG 036 borrowing ACTG 019 has hdbayes's treatment coefficient",
  async () => {
    const { converged, coefficients } = await run(
      analysisOf({
        current: `${PUBLISHED}actg036.csv`,
        historical: [`${PUBLISHED}actg019.csv`],
        outcome: "outcome",
        treatment: "treatment",
        covariates: ["age", "race", "cd4"],
        historicalArms: "both",
        weighting: undefined,
        effectiveDraws: undefined,
      }),
    );
    expect(converged).toBe(true);
    expect(Math.abs(coefficients[0].mean + 0.67)).toBeLessThan(0.03);
    expect(Math.abs(coefficients[0].sd - 0.37)).toBeLessThan(0.02);
  },
);

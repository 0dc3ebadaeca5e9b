import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { previewFit } from "@priorwork/services";
import { addCohortTrial, ADJUSTED, answerTo, csvOf, jagsTrial } from "@priorwork/services/cohorts/testing";
import { createTestDatabase } from "@priorwork/services/testing";
import { REGRESSION_ENDPOINTS } from "@priorwork/stats/regression";
import { afterAll, expect, test } from "vitest";
import { runRegression } from ".";

const { db, close } = await createTestDatabase();
const folder = mkdtempSync(join(tmpdir(), "priorwork-workspace-"));
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await close();
});

const COLUMNS = {
  count: { exposure: "time" },
  timeToEvent: { outcome: { column: "y", event: [1], nonEvent: [0] }, time: "time" },
};

test.each(REGRESSION_ENDPOINTS)(
  "the workspace gives the command's figures, and JAGS's: %s",
  async (endpoint) => {
    const { current, historical, cases } = jagsTrial(endpoint);
    const { borrowing, weights, expected } = cases.findLast((each) => each.borrowing.method === "power");
    const { analyst, onCut } = await addCohortTrial(db, endpoint, { open: true });
    const fields = {
      ...ADJUSTED,
      discount: String(borrowing.discount),
      weighting: weights ? "yes" : "no",
      "cuts.by": "fixed",
      "cuts.times": "6; 14",
      landmarks: "12",
    };
    const { result } = await answerTo(previewFit, analyst, { ...onCut, fields });

    writeFileSync(join(folder, "current.csv"), csvOf("NEW", current));
    writeFileSync(join(folder, "history.csv"), csvOf("OLD", historical));
    const regression = {
      current: "current.csv",
      historical: ["history.csv"],
      outcome: "y",
      treatment: "arm",
      covariates: ["age", "male", "stage"],
      weighting: weights && {},
      effectiveDraws: 1000,
      ...COLUMNS[endpoint],
    };
    const times = endpoint === "timeToEvent" && { cuts: [6, 14], landmark: 12 };
    const command = await runRegression(
      { endpoint, regression, borrowing, ...times },
      join(folder, "analysis.json"),
      { json: true },
    );

    for (const name of ["conditional", "marginal", "control", "treatment", "sampling", "conflict"])
      expect(result.regression[name], name).toEqual(command[name]);
    expect(result.noBorrowing.control).toEqual(command.noBorrowing.control);
    for (const name of ["control", "marginal"]) {
      const [value, error] = expected[`${name}.mean`];
      const { mean, monteCarloError } = result.regression[name];
      expect(Math.abs(mean - value), name).toBeLessThan(4 * Math.hypot(error, monteCarloError.mean));
    }
  },
);

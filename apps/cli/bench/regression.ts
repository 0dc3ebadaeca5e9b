// Effective draws per CPU second of each regression, beside JAGS's on the same model and data. It needs rjags.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { REGRESSION_ENDPOINTS } from "@priorwork/stats/regression";
import { analysisOf } from "../../../packages/stats/src/regression/testing";
import { runRegression } from "../src/regression";

const ROUNDS = 4;
const LEAST_RATIO = 10;
const MOST_MILLISECONDS = 1000;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const TRIALS = here("../../../packages/stats/fixtures/regression/trials.R");
const folder = mkdtempSync(join(tmpdir(), "priorwork-bench-"));
const regression = {
  current: "current.csv",
  historical: ["historical.csv"],
  covariates: ["age", "male", "stage", ...Array.from({ length: 7 }, (_, index) => `lab${index + 1}`)],
};
const borrowing = { method: "commensurate", precision: { family: "gamma", shape: 1, rate: 0.1 } };

/** All that the command does for a file: reading, checks, summaries, and the fit without borrowing too. */
async function timed(analysis: object) {
  const start = process.cpuUsage();
  const result = await runRegression(analysis, join(folder, "analysis.json"), { json: true });
  const { user, system } = process.cpuUsage(start);
  if (typeof result === "string" || !("converged" in result) || !result.converged)
    throw new Error("The fit did not converge.");
  // The coefficient's own effective draws, as JAGS's are, unless that would flatter them.
  const { sd, monteCarloError } = result.coefficients[0]!;
  const draws = Math.min((sd! / monteCarloError.mean!) ** 2, result.sampling.effectiveDraws);
  return { milliseconds: (user + system) / 1000, draws };
}

const rows = [];
for (const endpoint of REGRESSION_ENDPOINTS) {
  const jags = Number(
    String(execFileSync(process.env.RSCRIPT ?? "Rscript", [here("jags.R"), TRIALS, endpoint, folder])),
  );
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push(await timed(analysisOf(endpoint, regression, { borrowing })));
  const { milliseconds, draws } = rounds.slice(1).sort((a, b) => a.milliseconds - b.milliseconds)[1]!;
  const own = (1000 * draws) / milliseconds;
  rows.push({
    endpoint,
    "first fit, ms": Math.round(rounds[0]!.milliseconds),
    "warm fit, ms": Math.round(milliseconds),
    "effective draws/s": Math.round(own),
    "JAGS's": Math.round(jags),
    ratio: Number((own / jags).toPrecision(3)),
    met: own >= LEAST_RATIO * jags && milliseconds < MOST_MILLISECONDS,
  });
}
rmSync(folder, { recursive: true });
console.table(rows);
if (!rows.every(({ met }) => met)) process.exitCode = 1;

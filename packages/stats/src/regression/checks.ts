import { chiSquaredAbove } from "../distributions/gamma";
import { formatFigure, formatProbability } from "../format";
import { sum } from "../numerics/special";
import { Refusal } from "../schema/refusal";
import { type Design, longestTime } from "./design";
import { REGRESSION_LIMITS } from "./families";
import type { Rows } from "./likelihoods/likelihood";
import type { Laplace } from "./model";
import { LARGEST_K } from "./sampler";
import type { RegressionInference, RegressionResult, RegressionWarning } from "./types";
import { listed, quote } from "./words";

export function checkArms(design: Design): RegressionWarning[] {
  const { column } = design.analysis.regression.treatment;
  const { current, history } = design;
  if (design.hasBothArms) return [];
  if (current[0]?.treated === 0 || !history.some(({ treated }) => treated === 0)) {
    const lack = current[0]?.treated === 0 ? "treated participant" : "control, and none is borrowed";
    throw new Refusal([
      { path: "regression.treatment", message: `By ${quote(column)}, the current trial has no ${lack}.` },
    ]);
  }
  const message = `By ${quote(column)}, the current trial has no controls. Any difference from the history that the covariates do not explain is counted as the effect.`;
  return [{ code: "externalControl", columns: [column], message }];
}

/** A plan's cuts and landmark are fixed before the data, so an early look must not be refused for falling short of them. */
export function checkFollowUp({ analysis, current, history }: Design): RegressionWarning[] {
  const { cuts = [], landmark = 0, regression } = analysis;
  if (regression.time === undefined) return [];
  const own = longestTime(current);
  const empty = cuts.find((cut) => cut >= Math.max(own, longestTime(history)));
  const columns = [regression.time];
  const warnings: RegressionWarning[] = [];
  if (empty !== undefined) {
    const message = `Nobody is followed beyond the cut at ${formatFigure(empty)}, so the hazard after it is only its prior.`;
    warnings.push({ code: "intervalWithoutData", columns, message });
  }
  if (landmark > own) {
    const message = `The landmark at ${formatFigure(landmark)} is after the current trial's longest follow-up, so survival there is an extrapolation.`;
    warnings.push({ code: "beyondFollowUp", columns, message });
  }
  return warnings;
}

/** Such a trial fits an endless range of discrepancies, so the precision's posterior has a tail that no draws reach. */
export function checkPrecision({ analysis: { endpoint, borrowing }, current }: Design): void {
  if (
    borrowing.method !== "commensurate" ||
    typeof borrowing.precision === "number" ||
    endpoint === "continuous"
  )
    return;
  const events = sum(current.map(({ outcome }) => outcome));
  if (events > 0 && (endpoint !== "binary" || events < current.length)) return;
  const message = `Must be a number, since a current trial with ${events > 0 ? "only" : "no"} events cannot bound an unknown precision.`;
  throw new Refusal([{ path: "borrowing.precision", message }]);
}

/** The names of the parameters that the data alone would send to infinity: they move on as the priors widen. */
function unbounded(design: Design, weight?: Float64Array): { column: string; name: string }[] {
  const { terms, baselines, analysis } = design;
  const { outcome, treatment, time = "" } = analysis.regression;
  const wide = design.model(weight, { widening: 30 }).laplace().mode;
  const wider = design.model(weight, { widening: 1000 }).laplace(0, wide).mode;
  const moves = wider.map((value, j) => Math.abs(value - wide[j]!));
  const slopes = [...terms.map(({ column }) => column), treatment.column];
  const least = Math.max(1, Math.max(...moves.slice(baselines)) / 4);
  const columns = [...new Set(slopes.filter((_, j) => moves[baselines + j]! > least))];
  if (columns.length > 0) return columns.map((column) => ({ column, name: quote(column) }));
  const intervals = moves.slice(0, baselines).flatMap((move, k) => (move > 1 ? k : []));
  if (intervals.length === baselines) return [{ column: outcome!.column, name: "" }];
  return intervals.map((k) => ({ column: time, name: `interval ${k + 1} of ${quote(time)}` }));
}

export function checkSeparation(design: Design): RegressionWarning[] {
  const { analysis, history, historyRows } = design;
  if (analysis.endpoint === "continuous") return [];
  const outcome = quote(analysis.regression.outcome!.column);
  const overall = unbounded(design, historyRows.weight);
  const own =
    history.length > 0
      ? unbounded(design).filter(({ name }) => !overall.some((other) => other.name === name))
      : [];
  return [overall, own].flatMap((found) => {
    if (found.length === 0) return [];
    const names = listed(found.map(({ name }) => name));
    const lack = analysis.endpoint === "binary" ? "has no events, or only events" : "has no events";
    const cause =
      names === "" ? `${outcome} ${lack}` : `${outcome} is separated by ${names}: some group ${lack}`;
    const message = `${found === own ? "In the current trial alone, " : ""}${cause}. Only the prior bounds that estimate on one side.`;
    return { code: "separation", columns: [...new Set(found.map(({ column }) => column))], message };
  });
}

/** `free` has the history's baselines apart, and its weights before any discount. */
export function conflictOf(design: Design, free: Laplace): NonNullable<RegressionResult["conflict"]> {
  const statistic = Math.max(2 * (free.peak - design.model(design.historyRows.weight).laplace().peak), 0);
  return { statistic, degrees: design.baselines, p: chiSquaredAbove(statistic, design.baselines) };
}

export const conflictWarning = (p: number): RegressionWarning => ({
  code: "conflict",
  columns: [],
  message: `The current and historical baselines differ by more than the covariates explain (p = ${formatFigure(p, 2)}), so borrowing may bias the effect.`,
});

/** Pearson's statistic of a Poisson model, or the residual sum of squares of a linear one. */
function misfit({ x, y, time, weight, width }: Rows, phi: number[], isCount: boolean): number {
  return y.reduce((total, value, i) => {
    let eta = phi[0]!;
    for (let j = 0; j < width; j++) eta += x[i * width + j]! * phi[j + 1]!;
    const mean = isCount ? time[i]! * Math.exp(eta) : eta;
    return value === mean ? total : total + (weight[i]! * (value - mean) ** 2) / (isCount ? mean : 1);
  }, 0);
}

/** Whether counts vary as a Poisson's do, and whether the studies' residuals have the one spread that they are given. */
export function checkSpread(design: Design, free?: Laplace): RegressionWarning[] {
  const { analysis, currentRows, historyRows, current, history } = design;
  const { endpoint, regression } = analysis;
  const { column } = regression.outcome!;
  const degrees = current.filter(({ time }) => time > 0).length - currentRows.width - 1;
  if (degrees < 1) return [];
  if (endpoint === "count") {
    const statistic = misfit(currentRows, design.model().laplace().mode, true);
    if (statistic < 1.5 * degrees || chiSquaredAbove(statistic, degrees) > 0.01) return [];
    const message = `${quote(column)} varies ${formatFigure(statistic / degrees, 2)} times as much as a Poisson count does, so the intervals are too narrow.`;
    return [{ code: "overdispersed", columns: [column], message }];
  }
  if (endpoint !== "continuous" || !free) return [];
  const size = sum(history.map(({ weight }) => weight));
  const own =
    misfit(currentRows, free.mode.with(0, free.mode[0]! + free.mode.at(-1)!), false) / current.length;
  const ratio = Math.sqrt(misfit(historyRows, free.mode, false) / size / own);
  const error = Math.sqrt((1 / size + 1 / degrees) / 2);
  if (Math.abs(Math.log(ratio)) < Math.max(Math.log(1.25), 2.6 * error)) return [];
  const message = `The history's residuals of ${quote(column)} are ${formatFigure(ratio, 2)} times as wide as the current trial's. The model gives both one spread, so the intervals are off.`;
  return [{ code: "spreadsDiffer", columns: [column], message }];
}

export function checkSampling({ sampling }: RegressionInference, fit: string): RegressionWarning[] {
  const { converged, checks, paretoK, effectiveDraws } = sampling;
  if (converged) return [];
  const failures = [
    checks.mode ? [] : "the search for the mode did not end",
    checks.paretoK
      ? []
      : `Pareto k is ${paretoK === null ? "" : `${formatFigure(paretoK, 2)}, `}above ${LARGEST_K}`,
    checks.effectiveDraws
      ? []
      : `only ${Math.floor(effectiveDraws)} draws are effective, of the ${REGRESSION_LIMITS.effectiveDraws.least} needed`,
  ].flat();
  const message = `${fit} has not converged, so do not rely on its figures: ${listed(failures)}. Use fewer covariates, levels or intervals, or narrower priors.`;
  return [{ code: "notConverged", columns: [], message }];
}

/** Warns when another stream of draws could have given another decision. */
export function checkDecision({ decision }: RegressionInference): RegressionWarning[] {
  const criteria = decision?.criteria ?? [];
  const close = criteria.filter(
    ({ posterior, probability, monteCarloError }) => Math.abs(posterior - probability) < 3 * monteCarloError,
  );
  if (!close[0] || criteria.some((criterion) => !criterion.met && !close.includes(criterion))) return [];
  const { posterior, probability } = close[0];
  const message = `The probability of ${formatProbability(posterior, probability)} is within three Monte Carlo errors of its bound, so the decision is not settled. Ask for more effective draws.`;
  return [{ code: "closeDecision", columns: [], message }];
}

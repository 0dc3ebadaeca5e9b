import { formatFigure } from "../format";
import { AccuracyError } from "../numerics/accuracy-error";
import { logistic, sum } from "../numerics/special";
import type { Remarks } from "../report/remarks";
import { Refusal } from "../schema/refusal";
import { rowsOf } from "./design";
import { Logistic } from "./likelihoods/logistic";
import { Model } from "./model";
import { checkOverlap } from "./overlap";
import { kishSize } from "./pareto";
import { lineOf, type Participant, type Study } from "./participants";
import { meanAndVariance, rawValue, standardized, type Term, termsOf } from "./terms";
import type { RegressionAnalysis, RegressionWarning, TermBalance, TermName, Trim, Weighting } from "./types";
import { listed, quote } from "./words";

const PRIOR_SD = { intercept: 10, coefficient: 2.5 };
const BINS = 20;
const LARGEST_DIFFERENCE = 0.1;
/** Of the controls, the effective share below which they overlap poorly with the trial. */
const LEAST_SHARE = 0.25;

/** Each person's log odds of being in the current trial, at the mode of a weakly penalized logistic model. */
function logOddsOf(terms: Term[], current: Participant[], history: Participant[]): number[] {
  const people = [current, history].flatMap((group) =>
    group.map((person) => ({ ...person, outcome: Number(group === current), treated: 0, weight: 1 })),
  );
  const rows = rowsOf(terms, people);
  const priors = Array.from({ length: rows.width + 1 }, (_, j) => ({
    mean: 0,
    sd: j === 0 ? PRIOR_SD.intercept : PRIOR_SD.coefficient,
  }));
  const { mode, isFound } = new Model(priors, new Logistic(rows)).laplace();
  if (!isFound) throw new AccuracyError("the propensity model has no mode");
  return people.map((person) =>
    terms.reduce((total, term, j) => total + mode[j + 1]! * standardized(term, person), mode[0]!),
  );
}

const rangeOf = (values: number[]) => ({
  min: values.reduce((a, b) => Math.min(a, b)),
  max: values.reduce((a, b) => Math.max(a, b)),
});

const keptBy = (trim: Trim, currentScores: number[]) =>
  trim === "range" ? rangeOf(currentScores) : trim === "none" ? { min: 0, max: 1 } : trim;

/** Scales weights to sum to their Kish size, less enough that rounding cannot take them over it. */
function scaleToKish(weights: number[]): number[] {
  const factor = ((1 - 1e-12) * kishSize(weights)) / sum(weights);
  return weights.map((weight) => weight * factor);
}

/** Every level has a line, the reference too. */
const linesOf = (terms: Term[]): TermName[] =>
  terms.flatMap(({ column, level, reference }, j) => {
    if (level === undefined) return { column };
    return [...(terms[j - 1]?.column === column ? [] : [{ column, level: reference }]), { column, level }];
  });

function balanceOf(
  terms: Term[],
  current: Participant[],
  history: Participant[],
  weights: number[],
  remarks: Remarks,
): TermBalance[] {
  const total = sum(weights);
  return linesOf(terms).map((name, index) => {
    const values = history.map((person) => rawValue(name, person));
    const own = meanAndVariance(current.map((person) => rawValue(name, person)));
    const other = meanAndVariance(values);
    const weighted = other.mean + sum(values.map((value, i) => weights[i]! * (value - other.mean))) / total;
    const variances = [own, other].map(({ mean, variance }) =>
      name.level === undefined ? variance : mean * (1 - mean),
    );
    const sd = Math.sqrt(sum(variances) / 2);
    const difference = (field: string, mean: number) =>
      remarks.figure(
        `weighting.balance.${index}.${field}`,
        sd > 0 ? (own.mean - mean) / sd : { reason: "The groups differ, and neither varies." },
      );
    const means = { current: own.mean, historical: other.mean, weighted };
    return {
      ...name,
      ...means,
      before: difference("before", other.mean),
      after: difference("after", weighted),
    };
  });
}

function overlapOf(currentScores: number[], scores: number[], weights: number[]): Weighting["overlap"] {
  const { min, max } = rangeOf([...currentScores, ...scores]);
  const [from, to] = max - min > 1e-6 ? [min, max] : [0, 1];
  const shares = (values: number[], counts = values.map(() => 1)) => {
    const bins = Array.from({ length: BINS }, () => 0);
    const total = sum(counts);
    values.forEach(
      (value, i) =>
        (bins[Math.min(Math.floor((BINS * (value - from)) / (to - from)), BINS - 1)]! += counts[i]! / total),
    );
    return bins;
  };
  return {
    edges: Array.from({ length: BINS + 1 }, (_, index) => from + ((to - from) * index) / BINS),
    current: shares(currentScores),
    historical: shares(scores),
    weighted: shares(scores, weights),
  };
}

const sizeOf = (difference: number | null) => Math.abs(difference ?? Number.MAX_VALUE);
const mostDifferent = (lines: Pick<TermBalance, "column" | "before">[]) =>
  lines.reduce((a, b) => (sizeOf(b.before) > sizeOf(a.before) ? b : a)).column;

function warningsOf({ balance, effectiveSize, controls }: Weighting): RegressionWarning[] {
  const warnings: RegressionWarning[] = [];
  if (effectiveSize < LEAST_SHARE * controls) {
    const column = mostDifferent(balance);
    const message = `The ${controls} historical controls are worth only ${formatFigure(effectiveSize)} once weighted. They differ from the current trial most in ${quote(column)}.`;
    warnings.push({ code: "poorOverlap", columns: [column], message });
  }
  const left = balance.filter(({ after }) => sizeOf(after) > LARGEST_DIFFERENCE);
  if (left.length > 0) {
    const names = left.map(
      ({ column, level, after }) =>
        `${quote(column)}${level === undefined ? "" : ` at ${quote(level)}`} (${formatFigure(after, 2)})`,
    );
    const message = `After weighting, the standardized difference is still over ${LARGEST_DIFFERENCE} in ${listed(names)}.`;
    warnings.push({ code: "imbalance", columns: [...new Set(left.map(({ column }) => column))], message });
  }
  return warnings;
}

/** Weights the historical controls to the current population by their odds. It reads baseline columns alone. */
export function weigh(
  { covariates, trim }: NonNullable<RegressionAnalysis["regression"]["weighting"]>,
  { people: current }: Study,
  historical: Study[],
  remarks: Remarks,
): { weighting: Weighting; warnings: RegressionWarning[] } {
  const history = historical.flatMap(({ people }) => people);
  const terms = termsOf(covariates, "regression.weighting.covariates", current, history);
  const logOdds = logOddsOf(terms, current, history);
  const currentScores = logOdds.splice(0, current.length).map(logistic);
  const scores = logOdds.map(logistic);
  const kept = keptBy(trim, currentScores);
  const odds = logOdds.map((log, i) =>
    scores[i]! >= kept.min && scores[i]! <= kept.max ? Math.exp(log) : 0,
  );
  if (sum(odds) === 0) {
    const column = mostDifferent(
      balanceOf(
        terms,
        current,
        history,
        scores.map(() => 1),
        remarks,
      ),
    );
    const message = `Must keep a historical control, but none has a score from ${formatFigure(kept.min)} to ${formatFigure(kept.max)}. They differ from the current trial most in ${quote(column)}.`;
    throw new Refusal([{ path: "regression.weighting.trim", message }]);
  }
  const weights = scaleToKish(odds);
  let end = 0;
  const weighting: Weighting = {
    population: current.length,
    controls: history.length,
    trimmed: weights.filter((weight) => weight === 0).length,
    kept,
    effectiveSize: kishSize(odds),
    total: sum(weights),
    largest: rangeOf(weights).max,
    balance: balanceOf(terms, current, history, weights, remarks),
    overlap: overlapOf(currentScores, scores, weights),
    studies: historical.map(({ cohort, people }) => {
      const start = end;
      end += people.length;
      return {
        lines: people.map(({ row }) => lineOf(cohort, row)),
        scores: scores.slice(start, end),
        weights: weights.slice(start, end),
      };
    }),
  };
  return { weighting, warnings: [...checkOverlap(terms, current, history), ...warningsOf(weighting)] };
}

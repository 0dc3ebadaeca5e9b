import { cholesky, solveFactored } from "../numerics/cholesky";
import { sum } from "../numerics/special";
import { formatProbability } from "../format";
import { Refusal } from "../schema/refusal";
import type { Design } from "./design";
import type { Participant } from "./participants";
import { meanAndVariance, standardized } from "./terms";
import type { RegressionWarning } from "./types";
import { quote, quoteAll } from "./words";

/** Shares of a column's variance that the ones before it leave unexplained. */
const EXACT = 1e-9;
const NEAR = 0.01;

type Dependence = { column: string; path: string; partners: string[]; unexplained: number };
type Named = { column: string; path: string; values: number[] };

/** Each column that varies, and that the ones before it nearly determine. */
function dependences(columns: Named[]): Dependence[] {
  const found: Dependence[] = [];
  const basis: (Named & { correlations: number[] })[] = [];
  for (const { column, path, values: raw } of columns) {
    const { mean, variance } = meanAndVariance(raw);
    if (variance === 0) continue;
    const length = Math.sqrt(variance * (raw.length - 1));
    const values = raw.map((value) => (value - mean) / length);
    const correlations = basis.map((other) =>
      other.values.reduce((total, value, i) => total + value * values[i]!, 0),
    );
    const matrix = basis.flatMap((row) => basis.map((_, k) => row.correlations[k] ?? 1));
    const slopes = solveFactored(cholesky(matrix, basis.length), correlations);
    const unexplained = 1 - sum(slopes.map((slope, k) => slope * correlations[k]!));
    const largest = Math.max(...slopes.map(Math.abs));
    const partners = basis.filter((_, k) => Math.abs(slopes[k]!) > largest / 20).map((other) => other.column);
    if (unexplained < NEAR) found.push({ column, path, partners, unexplained });
    if (unexplained > EXACT) basis.push({ column, path, values, correlations });
  }
  return found;
}

function columnsOf({ analysis, terms }: Design, people: Participant[]): Named[] {
  const { outcome, treatment } = analysis.regression;
  const named = (column: string, field: string, of: (person: Participant) => number) => ({
    column,
    path: `regression.${field}`,
    values: people.map(of),
  });
  return [
    ...terms.map((term) => named(term.column, "covariates", (person) => standardized(term, person))),
    named(treatment.column, "treatment", ({ treated }) => treated),
    ...(analysis.endpoint === "continuous"
      ? [named(outcome!.column, "outcome", (person) => person.outcome)]
      : []),
  ];
}

/** Refuses a column that others determine, and warns of one that they nearly do. */
export function checkCollinearity(design: Design): RegressionWarning[] {
  const { current, history } = design;
  const overall = dependences(columnsOf(design, [...current, ...history]));
  const own = history.length > 0 && design.hasBothArms ? dependences(columnsOf(design, current)) : [];
  const isOutcome = ({ path }: Dependence) => path === "regression.outcome";
  const exact = [...overall, ...own.filter(isOutcome)].filter(({ unexplained }) => unexplained <= EXACT);
  const problems = exact.map((found) => ({
    path: found.path,
    message:
      `${quote(found.column)} is determined by ${quoteAll(found.partners)}, so ` +
      (isOutcome(found) ? "no residual variation is left." : "their effects cannot be told apart.") +
      " Leave a covariate out.",
  }));
  if (problems.length > 0)
    throw new Refusal([...new Map(problems.map((each) => [each.message, each])).values()]);

  // The history can hide that the randomized comparison itself is confounded.
  const onlyOwn = own.filter(
    ({ path }) => path === "regression.treatment" && !overall.some((other) => other.path === path),
  );
  return [...overall.filter((found) => !isOutcome(found)), ...onlyOwn].map((found) => ({
    code: "collinearity",
    columns: [...new Set([found.column, ...found.partners])],
    message:
      `${onlyOwn.includes(found) ? "In the current trial, " : ""}${formatProbability(Math.min(1 - found.unexplained, 1))} of the ` +
      `variance of ${quote(found.column)} is explained by ${quoteAll(found.partners)}, so their separate effects rest on the priors.`,
  }));
}

import { LIMITS } from "../schema/fields";
import { type Problem, Refusal } from "../schema/refusal";
import { REGRESSION_LIMITS } from "./families";
import type {
  Cohort,
  RegressionAnalysis,
  RegressionData,
  RegressionWarning,
  RowAccount,
  Value,
} from "./types";
import { type ColumnUse, columnUses } from "./uses";
import { counted, listed, quote, quoteAll } from "./words";

export type Participant = {
  cohort: Cohort;
  row: number;
  /** 1 or 0. This, the outcome and the time are NaN where they are missing, as is an outcome that lacks a covariate. */
  treated: number;
  outcome: number;
  time: number;
};

/** A cohort's rows that are in a wanted arm and have every value that weighting needs. */
export type Study = {
  path: string;
  cohort: Cohort;
  people: Participant[];
  otherArm: number;
  incomplete: number[];
};

export const valueOf = ({ cohort, row }: Participant, column: string): Value =>
  cohort.columns[column]![row] ?? null;
export const lineOf = (cohort: Cohort, row: number): number => cohort.lines?.[row] ?? row + 1;
export const isComplete = ({ treated, outcome, time }: Participant): boolean =>
  !Number.isNaN(treated + outcome + time);

const rowCount = ({ columns, lines }: Cohort) => (lines ?? Object.values(columns)[0] ?? []).length;

/** What a column must hold, and the number that each value stands for: `undefined` if it is not allowed. */
type Rule = { requirement: string; read: (value: number | string) => number | undefined };

const numberRule = (requirement: string, isAllowed: (value: number) => boolean): Rule => ({
  requirement,
  read: (value) =>
    typeof value === "number" && Math.abs(value) <= LIMITS.magnitude && isAllowed(value) ? value : undefined,
});
const NUMBERS = numberRule("numbers of at most 1e30 in size", () => true);
const ANYTHING: Rule = { ...NUMBERS, read: (value) => (typeof value === "string" ? 0 : NUMBERS.read(value)) };
const COUNTS = numberRule(
  "whole numbers from 0 to 1e9",
  (value) => Number.isInteger(value) && value >= 0 && value <= LIMITS.count,
);
const EXPOSURES = numberRule("numbers of 0 or more", (value) => value === 0 || value >= 1 / LIMITS.magnitude);
const TIMES = numberRule("times of 0 or more", (value) => value >= 0);

const codeRule = (path: string, zero: Value[], one: Value[]): Rule => ({
  requirement: `only the codes in ${path}, which are ${quoteAll([...zero, ...one])}`,
  read: (value) => (one.includes(value) ? 1 : zero.includes(value) ? 0 : undefined),
});

function readStudy(
  analysis: RegressionAnalysis,
  cohort: Cohort,
  path: string,
  warnings: RegressionWarning[],
  leftOut = "left out",
): Study {
  const { endpoint, regression } = analysis;
  const { outcome, treatment, historicalArms, whenMissing } = regression;
  const uses = columnUses(analysis);
  const isCurrent = path === "regression.current";
  const problems: Problem[] = [];
  let rows = Array.from({ length: rowCount(cohort) }, (_, row) => row);
  const given = rows.length;
  const where = (found: number[]) =>
    `${counted(found.length, "row")} ` +
    (cohort.name ? `of ${cohort.name}` : `(at ${listed(found.map((row) => String(lineOf(cohort, row))))})`);

  /** The column as numbers, NaN where it is missing. Only the rows still in are judged. */
  function read({ column }: ColumnUse, rule: Rule): number[] {
    const values = Object.hasOwn(cohort.columns, column) ? cohort.columns[column] : undefined;
    if (values?.length !== given)
      throw new Refusal([
        { path, message: `Must have a column ${quote(column)} of ${counted(given, "row")}.` },
      ]);
    const numbers = values.map((value) => (value === null ? NaN : rule.read(value)));
    const wrong = rows.filter((row) => numbers[row] === undefined);
    const missing = rows.filter((row) => values[row] === null);
    if (wrong.length > 0) {
      const got = cohort.name ? "something else" : quoteAll(wrong.map((row) => values[row] ?? null));
      problems.push({
        path,
        message: `${quote(column)} must hold ${rule.requirement}; got ${got} in ${where(wrong)}.`,
      });
    }
    if (missing.length > 0) {
      const message = `${quote(column)} is missing in ${where(missing)}`;
      if (whenMissing === "refuse")
        problems.push({
          path,
          message: `${message}. Supply the values, or ${cohort.name ? "have the plan leave such participants out" : 'set regression.whenMissing to "exclude"'}.`,
        });
      else
        warnings.push({
          code: "rowsExcluded",
          columns: [column],
          message: `${message}${cohort.name ? "" : ` of ${path}`}. They are ${leftOut}, which biases the result if they differ from the rest.`,
        });
    }
    return numbers.map((value) => value ?? NaN);
  }

  // Weights alone need no arms from the current trial, which may be blinded.
  const arms =
    cohort.arm || (isCurrent && !outcome)
      ? rows.map(() => Number(cohort.arm === "treatment"))
      : read(uses.treatment, codeRule("regression.treatment", treatment.control, treatment.treatment));
  if (!isCurrent && historicalArms === "control") rows = rows.filter((row) => arms[row] !== 1);
  const numberOutcome = endpoint === "count" ? COUNTS : NUMBERS;
  const outcomeRule = outcome?.event
    ? codeRule("regression.outcome", outcome.nonEvent ?? [], outcome.event)
    : numberOutcome;
  const outcomes = uses.outcome && read(uses.outcome, outcomeRule);
  const times = uses.time && read(uses.time, endpoint === "count" ? EXPOSURES : TIMES);
  const unexposed =
    endpoint === "count" ? rows.filter((row) => times?.[row] === 0 && outcomes![row]! > 0) : [];
  if (unexposed.length > 0)
    problems.push({
      path,
      message: `${quote(uses.time!.column)} is 0 in ${where(unexposed)}, though there are events.`,
    });
  const baseline = new Map<string, number[]>();
  for (const use of [...uses.covariates, ...uses.weighting].sort((a, b) => +b.isNumber - +a.isNumber))
    if (!baseline.has(use.column)) baseline.set(use.column, read(use, use.isNumber ? NUMBERS : ANYTHING));
  if (problems.length > 0) throw new Refusal(problems);

  const has = (list: ColumnUse[], row: number) =>
    list.every(({ column }) => !Number.isNaN(baseline.get(column)![row]));
  // Who is weighted depends on nothing that is sealed, so the weights stay the same once outcomes are known.
  const hasBaseline = (row: number) => has(uses.weighting, row) && (isCurrent || !Number.isNaN(arms[row]));
  const person = (row: number): Participant => ({
    cohort,
    row,
    treated: arms[row]!,
    outcome: has(uses.covariates, row) ? (outcomes?.[row] ?? 0) : NaN,
    time: times?.[row] ?? 1,
  });
  const people = rows.filter(hasBaseline).map(person);
  if (!people.some(isComplete)) {
    const wanted = isCurrent || historicalArms === "both" ? "participant" : "control";
    const message = `${cohort.name ? `In ${cohort.name}, there` : "There"} is no ${wanted} with every value.`;
    throw new Refusal([{ path, message }]);
  }
  const incomplete = rows.filter((row) => !hasBaseline(row) || !isComplete(person(row)));
  return { path, cohort, people, otherArm: given - rows.length, incomplete };
}

const refusal = (path: string, message: string) => new Refusal([{ path, message }]);

/** Checks every value of the history that the analysis will use. */
export function readHistory(
  analysis: RegressionAnalysis,
  historical: Cohort[],
  warnings: RegressionWarning[],
): Study[] {
  const { borrowing } = analysis;
  const { studies } = REGRESSION_LIMITS;
  if (borrowing.method !== "none" && (historical.length === 0 || historical.length > studies))
    throw refusal(
      "regression.historical",
      `Must be a list of 1 to ${studies} studies; got ${historical.length}.`,
    );
  if (
    borrowing.method === "power" &&
    Array.isArray(borrowing.discount) &&
    borrowing.discount.length !== historical.length
  )
    throw refusal(
      "borrowing.discount",
      `Must be one number, or one for each of ${historical.length} studies; got ${borrowing.discount.length}.`,
    );
  return historical.map((cohort, index) =>
    readStudy(analysis, cohort, `regression.historical.${index}`, warnings),
  );
}

/** Checks every value that the analysis will use. Without borrowing, the history is not read. */
export function readStudies(
  analysis: RegressionAnalysis,
  data: RegressionData,
  warnings: RegressionWarning[],
) {
  const { borrowing } = analysis;
  const historical = borrowing.method === "none" ? [] : data.historical;
  const { rows, work } = REGRESSION_LIMITS;
  const total = historical.reduce((count, cohort) => count + rowCount(cohort), rowCount(data.current));
  if (total > rows)
    throw refusal("regression", `Must have at most ${counted(rows, "row")} in all; got ${total}.`);
  const { effectiveDraws } = analysis.regression;
  if (total * effectiveDraws > work)
    throw refusal(
      "regression.effectiveDraws",
      `Must be at most ${Math.floor(work / total)} for ${counted(total, "row")}; got ${effectiveDraws}.`,
    );
  // A randomized participant who lacks only a covariate of the weights stays in the comparison.
  const { regression } = analysis;
  const isWeighted = regression.weighting && regression.outcome;
  const own = (part: Partial<typeof regression>, cohort: Cohort, leftOut?: string) =>
    readStudy(
      { ...analysis, regression: { ...regression, ...part } },
      cohort,
      "regression.current",
      warnings,
      leftOut,
    );
  const current = isWeighted
    ? own({ weighting: undefined }, data.current)
    : own({}, data.population ?? data.current);
  return {
    current,
    population: isWeighted
      ? own(
          { outcome: undefined },
          data.population ?? data.current,
          "no part of the population that the history is weighted to",
        )
      : current,
    historical: readHistory(analysis, historical, warnings),
  };
}

/** `weights` follow the study's `people`. */
export function accountOf({ cohort, people, otherArm, incomplete }: Study, weights?: number[]): RowAccount {
  const complete = people.filter(isComplete).length;
  const used = people.filter((person, index) => isComplete(person) && weights?.[index] !== 0).length;
  return {
    given: rowCount(cohort),
    otherArm,
    incomplete: incomplete.length,
    unweighted: complete - used,
    used,
    incompleteLines: incomplete.map((row) => lineOf(cohort, row)),
  };
}

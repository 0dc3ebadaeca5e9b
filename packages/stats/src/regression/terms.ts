import { sum } from "../numerics/special";
import { Refusal } from "../schema/refusal";
import { REGRESSION_LIMITS } from "./families";
import { type Participant, valueOf } from "./participants";
import type { Code, Covariate, TermName } from "./types";
import { quote, quoteAll } from "./words";

/** A column of the design, which holds (value − centre) / unit. */
export type Term = TermName & { reference?: Code; centre: number; unit: number };

export const rawValue = ({ column, level }: TermName, person: Participant): number =>
  level === undefined ? Number(valueOf(person, column)) : Number(valueOf(person, column) === level);

export const standardized = (term: Term, person: Participant): number =>
  (rawValue(term, person) - term.centre) / term.unit;

export function meanAndVariance(values: number[]): { mean: number; variance: number } {
  // From the first value, so that equal values have no spread whatever the rounding.
  const first = values[0] ?? 0;
  const mean = first + sum(values.map((value) => value - first)) / values.length;
  return { mean, variance: sum(values.map((value) => (value - mean) ** 2)) / Math.max(values.length - 1, 1) };
}

/**
 * A sign that makes a column and its negative give the same design, and so the same draws. It is that of the skew, or
 * for a symmetric column that of its association with the outcome or the arm.
 */
function orientation(deviations: number[], people: Participant[]): number {
  const partners = [
    deviations.map((value) => value * value),
    people.map(({ outcome }) => outcome),
    people.map(({ treated }) => treated),
  ];
  for (const partner of partners) {
    const products = deviations.map((value, i) => value * partner[i]!);
    if (Math.abs(sum(products)) > 1e-6 * sum(products.map(Math.abs))) return Math.sign(sum(products));
  }
  return Math.sign(deviations.find((value) => Math.abs(value) > 1e-6)!);
}

function numericTerm(column: string, current: Participant[], everyone: Participant[]): Term {
  const valuesOf = (people: Participant[]) => people.map((person) => rawValue({ column }, person));
  const own = valuesOf(current);
  const people = new Set(own).size > 1 ? current : everyone;
  const values = valuesOf(people);
  const { mean, variance } = meanAndVariance(values);
  const [first, second, third] = new Set(values);
  const size = third === undefined ? Math.abs(second! - first!) : Math.sqrt(variance);
  const sign = orientation(
    values.map((value) => (value - mean) / Math.sqrt(variance)),
    people,
  );
  return { column, centre: meanAndVariance(own).mean, unit: sign * size };
}

function levelTerms(column: string, levels: Code[], current: Participant[], stated?: Code): Term[] {
  const shares = levels.map(
    (level) => sum(current.map((person) => rawValue({ column, level }, person))) / current.length,
  );
  const reference = stated ?? levels[shares.indexOf(Math.max(...shares))]!;
  return levels.flatMap((level, index) =>
    level === reference ? [] : { column, level, reference, centre: shares[index]!, unit: 1 },
  );
}

const isNumeric = (value: Code) => typeof value === "number" || /^[+-]?\d+([.,]\d+)?$/.test(value);
const inOrder = (a: Code, b: Code) =>
  typeof a === typeof b ? Number(a > b) - Number(a < b) : typeof a === "number" ? -1 : 1;

/** The design's columns, centred and scaled on the current trial so that no covariate's origin or unit matters. */
export function termsOf(
  covariates: Covariate[],
  path: string,
  current: Participant[],
  history: Participant[],
): Term[] {
  const everyone = [...current, ...history];
  const most = REGRESSION_LIMITS.terms;
  const terms = covariates.flatMap(({ column, type, reference }, index) => {
    const refusal = (message: string) =>
      new Refusal([{ path: `${path}.${index}`, message: `${quote(column)} ${message}` }]);
    const levels = [...new Set(everyone.map((person) => valueOf(person, column)!))];
    if (levels.length === 1)
      throw refusal(`is ${quoteAll(levels)} for everyone, so it explains nothing. Leave it out.`);
    const words = levels.filter((level) => typeof level === "string");
    const isCategory = type === undefined ? reference !== undefined || words.length > 0 : type === "category";
    if (type === "number" && reference !== undefined)
      throw refusal("is a number, so it has no reference level.");
    if (!isCategory) {
      const term = numericTerm(column, current, everyone);
      if (Math.abs(term.unit) > 1e-12 * Math.abs(term.centre)) return term;
      throw refusal("varies by no more than rounding does. Leave it out.");
    }
    if (type === undefined && reference === undefined && levels.some(isNumeric)) {
      const odd = words.filter((word) => !isNumeric(word));
      const found = odd.length > 0 ? `numbers, and also ${quoteAll(odd)}` : "numbers as text";
      throw refusal(`holds ${found}. Correct it, or give its type as "number" or "category".`);
    }
    if (levels.length > most + 1)
      throw refusal(`has ${levels.length} levels, and ${most + 1} is the limit. Merge some.`);
    if (reference !== undefined && !levels.includes(reference))
      throw refusal(`has no level ${quote(reference)} to be the reference. It holds ${quoteAll(levels)}.`);
    return levelTerms(column, levels.sort(inOrder), current, reference);
  });
  if (terms.length <= most) return terms;
  const message = `Must make at most ${most} terms, counting each level but a reference; got ${terms.length}.`;
  throw new Refusal([{ path, message }]);
}

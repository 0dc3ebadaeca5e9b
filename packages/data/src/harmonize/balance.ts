import { codeKey } from "./codes";
import type { Code } from "./schema-parts";

/** `n` counts the rows with a value, and `missing` the rest. Figures that do not exist are null. */
export type BaselineSummary = { name: string; n: number; missing: number } & (
  | { kind: "mean"; mean: number | null; sd: number | null }
  | { kind: "shares"; shares: { value: Code; count: number; share: number }[] }
);

/** One line of a balance table: a mean, or the share of one `value`. */
export type Balance = { name: string; value: Code | null; first: number | null; second: number | null } & (
  { difference: number } | { difference: null; reason: string }
);

type Moments = { mean: number | null; variance: number };

function compare(name: string, value: Code | null, a: Moments, b: Moments): Balance {
  const line = { name, value, first: a.mean, second: b.mean };
  if (a.mean === null || b.mean === null)
    return { ...line, difference: null, reason: "One of the groups has no figure for it." };
  if (a.mean === b.mean) return { ...line, difference: 0 };
  const sd = Math.sqrt((a.variance + b.variance) / 2);
  if (sd === 0) return { ...line, difference: null, reason: "The groups differ, and neither varies." };
  return { ...line, difference: (a.mean - b.mean) / sd };
}

function compareSummaries(a: BaselineSummary, b: BaselineSummary | undefined): Balance[] {
  if (a.kind === "mean" && b?.kind === "mean") {
    const moments = ({ mean, sd }: typeof a) => ({ mean, variance: (sd ?? 0) ** 2 });
    return [compare(a.name, null, moments(a), moments(b))];
  }
  if (a.kind === "shares" && b?.kind === "shares") {
    const values = new Map<Code, Code>();
    for (const { value } of [...a.shares, ...b.shares]) {
      if (!values.has(codeKey(value))) values.set(codeKey(value), value);
    }
    return Array.from(values, ([key, value]) => {
      const moments = ({ n, shares }: typeof a) => {
        const listed = shares.find((level) => codeKey(level.value) === key);
        // A paper may list only some categories. One that it omits is empty only if the others hold everyone.
        const isComplete = shares.reduce((sum, { count }) => sum + count, 0) >= n;
        const share = listed?.share ?? 0;
        return { mean: n > 0 && (listed || isComplete) ? share : null, variance: share * (1 - share) };
      };
      return compare(a.name, value, moments(a), moments(b));
    });
  }
  const reason = b ? "One is a mean and the other shares." : "Only one of the groups has it.";
  return [{ name: a.name, value: null, first: null, second: null, difference: null, reason }];
}

/** First minus second, over the root of the mean of their variances. Summaries are paired by name. */
export function standardizedDifferences(first: BaselineSummary[], second: BaselineSummary[]): Balance[] {
  const partner = (list: BaselineSummary[], { name }: BaselineSummary) =>
    list.find((other) => other.name.toLowerCase() === name.toLowerCase());
  return [
    ...first.flatMap((summary) => compareSummaries(summary, partner(second, summary))),
    ...second.flatMap((summary) => (partner(first, summary) ? [] : compareSummaries(summary, undefined))),
  ];
}

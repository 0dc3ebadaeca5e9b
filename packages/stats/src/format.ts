import type { Figure } from "./result";

const MINUS = "−";
const withMinus = (text: string) => text.replace(/^-(?=.*[1-9])/, MINUS).replace(/^-/, "");

/** A figure to `digits` significant digits, with a true minus sign; a dash if it does not exist. */
export function formatFigure(value: Figure | undefined, digits = 3): string {
  if (value === null || value === undefined) return "–";
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e9) return withMinus(value.toExponential(digits - 1));
  const rounded = Math.abs(Number(value.toPrecision(digits)));
  return withMinus(value.toFixed(Math.max(0, digits - 1 - Math.floor(Math.log10(rounded)))));
}

const MOST_DECIMALS = 10;

/**
 * A probability as a percentage that never reads as 0% or 100%, and never falls on or across the `bound` that it
 * is judged against: it gains decimals until its side is clear.
 */
export function formatProbability(probability: number, bound?: number): string {
  const percent = 100 * probability;
  const limit = bound === undefined ? undefined : Number((100 * bound).toPrecision(12));
  const side = bound === undefined ? 0 : Math.sign(probability - bound);
  const keepsSide = (shown: number) => limit === undefined || Math.sign(shown - limit) === side;
  for (let decimals = 1; decimals <= MOST_DECIMALS; decimals++) {
    const step = 10 ** -decimals;
    const nearest = Math.min(Math.max(percent, step), 100 - step).toFixed(decimals);
    if (!keepsSide(Number(nearest))) continue;
    if (percent < step) return `<${nearest}%`;
    return percent > 100 - step ? `>${nearest}%` : `${nearest}%`;
  }
  return `${side > 0 ? ">" : "<"}${limit}%`;
}

import { formatFigure } from "../format";
import { type Participant, valueOf } from "./participants";
import type { Term } from "./terms";
import type { RegressionWarning, Value } from "./types";
import { counted, quote, quoteAll } from "./words";

/** The share of the current trial that may lie beyond the history, over what chance alone puts there. */
const MOST_BEYOND = 0.1;

function gapIn(term: Term, current: Value[], history: Value[]): string | undefined {
  const seen = new Set(history);
  if (term.level !== undefined || new Set([...seen, ...current]).size === 2) {
    const unseen = current.filter((value) => !seen.has(value));
    if (unseen.length === 0) return undefined;
    return `is ${quoteAll(unseen)} for ${counted(unseen.length, "current participant")}, and for nobody in the history`;
  }
  const sorted = Float64Array.from(seen, Number).sort();
  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  const beyond = current.filter((value) => Number(value) < least || Number(value) > most).length;
  if (beyond / current.length <= Math.min(MOST_BEYOND + 4 / (history.length + 1), 0.5)) return undefined;
  return `is outside the history's range, ${formatFigure(least)} to ${formatFigure(most)}, for ${beyond} of ${counted(current.length, "current participant")}`;
}

/** Names each column in which part of the current trial has no historical counterpart. */
export function checkOverlap(
  terms: Term[],
  current: Participant[],
  history: Participant[],
): RegressionWarning[] {
  return [...new Map(terms.map((term) => [term.column, term])).values()].flatMap((term) => {
    const { column } = term;
    const valuesOf = (people: Participant[]) => people.map((person) => valueOf(person, column));
    const gap = gapIn(term, valuesOf(current), valuesOf(history));
    if (gap === undefined) return [];
    const message = `${quote(column)} ${gap}. What is borrowed for them is an extrapolation.`;
    return { code: "poorOverlap", columns: [column], message };
  });
}

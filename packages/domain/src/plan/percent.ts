// A draft holds proportions. A form takes in percent whatever its results show in percent.
import { mapNumbers } from "./edits";
import { toField } from "./parse-number";
import type { FieldProblem, Measure } from "./types";

const CHANCES = /^(success\.\d+\.probability|level|design\.power)$/;
const TRUE_CONTROLS = /^design\.((truths\.\d+\.)?control|drift\.m(in|ax))$/;
const RISKS = /^(possible|plausible)\.m(in|ax)$/;
const DISTANCES = /^(tolerances|selfAdapting\.delta)$/;
const CONTRASTS = /^(thresholds|success\.\d+\.bound|design\.((truths\.\d+\.)?effect|belief\.(mean|sd)))$/;

export type Shown = Measure & { percent?: boolean };

/** Whether a field states a true control value of a design: for a time to event, a survival. */
export const isTrueControl = (field: string): boolean => TRUE_CONTROLS.test(field);

/** The unit of a field that is typed in percent, or nothing if it is typed as it is held. */
export function percentUnit(field: string, { endpoint, contrast, percent }: Shown) {
  if (CHANCES.test(field) || (endpoint === "timeToEvent" && isTrueControl(field))) return "%";
  if (endpoint !== "binary" || !percent) return undefined;
  if (isTrueControl(field) || RISKS.test(field)) return "%";
  return DISTANCES.test(field) || (contrast === "difference" && CONTRASTS.test(field)) ? "points" : undefined;
}

export const toPercentText = (held: string): string => mapNumbers(held, (value) => value * 100);

export const fromPercentText = (typed: string): string =>
  mapNumbers(typed.replaceAll("%", ""), (value) => value / 100);

/** A field's text as its form shows it. */
export const shownText = (field: string, held: string, shown: Shown): string =>
  percentUnit(field, shown) ? toPercentText(held) : held;

/** Every number in such a message is on its field's scale. One that quotes the text, or counts, is not such. */
const OF_VALUES = /^(Must (be|leave)|The range)(?!.*(“|characters|entries))/;

/** A problem in the numbers that were typed. */
export function shownProblem(problem: FieldProblem, shown: Shown): FieldProblem {
  const { field, message } = problem;
  if (!percentUnit(field, shown) || !OF_VALUES.test(message)) return problem;
  const restated = message
    .replace(/^Must be a proportion[^;]*/, "Must be a percentage, up to 1")
    .replace(/\d+(\.\d+)?(e[+-]?\d+)?/g, (number) => toField(Number(number) * 100));
  return { field, message: restated };
}

import type { Step } from "../kinds";
import { HOURS_IN, LONGEST_YEARS, type TimeUnit } from "../schema-parts";
import { censoring } from "./adam";
import {
  asked,
  codesOf,
  type Goal,
  named,
  type Seen,
  sortedCodesOf,
  type Suggestion,
  withRows,
  wordsOf,
} from "./suggestion";

const ENDPOINT_NAME = /\b(os|[pder]fs|tt[epf])\b/;
const EVENT_NAME = /event|status|cens|cnsr|dead|death|died|dth|fail|relaps|recur|progress|respon|outcome/;
const TIME_NAME = /time|follow|\b(fu|hours?|days?|weeks?|months?|years?|yrs?)\b/;
const USUAL_UNITS: TimeUnit[] = ["days", "weeks", "months", "years"];

const isCalled = (pattern: RegExp, { name }: Seen) =>
  pattern.test(wordsOf(name)) || ENDPOINT_NAME.test(wordsOf(name));

/** Both ways round, and neither in advance: a column that is named for censoring often has 1 for the event. */
function indicators(columns: Seen[]): Suggestion[] {
  const candidates = columns.filter((column) => codesOf(column).length === 2 && isCalled(EVENT_NAME, column));
  return asked({
    title: "Event",
    why: "The column and code that mean the event. Compare the count with the study's report.",
    alternatives: candidates.flatMap((column) => {
      const codes = sortedCodesOf(column).toReversed();
      return codes.map((code) => ({
        label: `${column.name} is ${withRows(column, code)}`,
        steps: [
          {
            step: "recode" as const,
            column: column.name,
            event: [code],
            nonEvent: codes.filter((other) => other !== code),
          },
        ],
      }));
    }),
  });
}

/** The unit that these texts name, if they name only one. */
function unitIn(texts: string[]): TimeUnit | undefined {
  const words = texts.map(wordsOf).join(" ");
  const units = (["hours", ...USUAL_UNITS] as const).filter((unit) =>
    new RegExp(`\\b${unit}?\\b`).test(words),
  );
  return units.length === 1 ? units[0] : undefined;
}

function stepsFor(time: string, unit: TimeUnit, { timeline, window }: Goal): Step[] {
  if (timeline || !window) return [{ step: "survival", time, ...timeline, unit }];
  if (unit === window.unit) return [{ step: "window", time, ...window }];
  const as = `${time} in ${window.unit}`;
  return [
    { step: "timeUnit", column: time, from: unit, to: window.unit, as },
    { step: "window", time: as, ...window },
  ];
}

function followUp(times: { column: Seen; unit?: TimeUnit }[], goal: Goal, isStandard = false): Suggestion[] {
  if (goal.endpoint === "binary" && !goal.window) return [];
  const alternatives = times.flatMap(({ column: { name, max }, unit: stated }) => {
    const isPossible = (unit: TimeUnit) => Number(max) * HOURS_IN[unit] <= LONGEST_YEARS * HOURS_IN.years;
    return (stated ? [stated] : USUAL_UNITS.filter(isPossible)).map((unit) => ({
      label: `${name}, in ${unit}`,
      steps: stepsFor(name, unit, goal),
    }));
  });
  const mayBeWindowed = goal.endpoint === "binary" && !isStandard;
  return asked({
    title: "Time",
    why: "Of the event or of last contact. Follow-up then ends at the target's cutoff, if it has one.",
    alternatives,
    isLikely: times.length === 1 && times[0]?.unit !== undefined && !mayBeWindowed,
    otherwise: mayBeWindowed ? "None: the event is as at the cutoff" : undefined,
  });
}

/** What the event is, and when it happened. */
export function events(columns: Seen[], goal: Goal): Suggestion[] {
  const [standard, value] = [censoring(columns), named(columns, "AVAL")];
  if (standard && value) {
    // A parameter's name can hold a time that is no unit, as in "Time to relapse by week 24".
    const bracketed = codesOf(named(columns, "PARAM")).map((name) => /\((\w+)\)$/.exec(String(name))?.[1]);
    const stated = named(columns, "AVALU") ? codesOf(named(columns, "AVALU")) : bracketed;
    const unit = stated.some((text) => text === undefined) ? undefined : unitIn(stated.map(String));
    return [standard, ...followUp([{ column: value, unit }], goal, true)];
  }
  const times = columns
    .filter((column) => column.type === "number" && codesOf(column).length > 2 && isCalled(TIME_NAME, column))
    .filter(({ name }) => !/\bage\b/.test(wordsOf(name)))
    // Nor is there a unit in a name such as "time_to_week_24".
    .map((column) => ({ column, unit: /\d/.test(column.name) ? undefined : unitIn([column.name]) }));
  return [...indicators(columns), ...followUp(times, goal)];
}

import type { Step } from "../kinds";
import type { TimeUnit } from "../schema-parts";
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
import { inUnit, isAge, possibleUnits, TIME_NAME, unitIn, unitNamedBy } from "./times";

const ENDPOINT_NAME = /\b(os|[pder]fs|tt[epf])\b/;
const EVENT_NAME = /event|status|cens|cnsr|dead|death|died|dth|fail|relaps|recur|progress|respon|outcome/;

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

function stepsFor(time: string, unit: TimeUnit, { timeline, window }: Goal): Step[] {
  if (timeline || !window) return [{ step: "survival", time, ...timeline, unit }];
  return inUnit(time, unit, window.unit, (column) => ({ step: "window", time: column, ...window }));
}

function followUp(times: { column: Seen; unit?: TimeUnit }[], goal: Goal, isStandard = false): Suggestion[] {
  if (goal.endpoint === "binary" && !goal.window) return [];
  const alternatives = times.flatMap(({ column, unit: stated }) =>
    possibleUnits(column, stated).map((unit) => ({
      label: `${column.name}, in ${unit}`,
      steps: stepsFor(column.name, unit, goal),
    })),
  );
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
    .filter((column) => !isAge(column))
    .map((column) => ({ column, unit: unitNamedBy(column) }));
  return [...indicators(columns), ...followUp(times, goal)];
}

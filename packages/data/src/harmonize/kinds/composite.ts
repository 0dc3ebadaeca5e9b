import { listOf, record } from "@priorwork/stats/schema";
import { assume, codingFields, codingInWords, defineBinary, readStatus } from "../binary";
import { disjoint } from "../codes";
import { derive, type Numbers, readNumbers, TIME_SPAN, unitInForce, UNUSABLE } from "../numbers";
import { EVENT, MISSING, NON_EVENT, UNSETTLED } from "../outcomes";
import type { Run } from "../run";
import {
  choiceOf,
  demand,
  name,
  STEP_LIMITS,
  stepOf,
  timeUnit,
  whenClassifying,
  whenExcluding,
} from "../schema-parts";
import { defineKind } from "./kind";

const component = record({
  ...codingFields,
  /** For a flag that is "Y" or blank. */
  missingMeans: choiceOf("event", "nonEvent").optional(),
  /** When it happened, or else when it was last seen not to have. */
  time: name.optional(),
}).superRefine(disjoint("event", "nonEvent", "missing"));

const schema = stepOf("composite", {
  rule: choiceOf("any", "all"),
  components: listOf(component, STEP_LIMITS.components).min(2, { error: "a list of at least 2 components" }),
  /** The name for the composite's own time. */
  timeAs: name.optional(),
  unit: timeUnit.optional(),
  whenMissing: whenClassifying,
  whenImpossible: whenExcluding,
}).superRefine(({ components, timeAs }, context) => {
  if (!timeAs && components.some(({ time }) => time)) {
    demand(context, ["timeAs"], "a name for the composite's time, since a component has a time");
  }
  components.forEach(({ time }, index) => {
    if (timeAs && !time) demand(context, ["components", index, "time"], 'a column, since "timeAs" is given');
  });
});

type Rule = "any" | "all";
type Part = { status: Uint8Array; times: Float64Array };

/** Kleene's logic: a missing component matters only where the others leave the answer open. */
function combine(rule: Rule, statuses: Uint8Array[], row: number): number {
  const [decisive, otherwise] = rule === "any" ? [EVENT, NON_EVENT] : [NON_EVENT, EVENT];
  let combined = otherwise;
  for (const status of statuses) {
    if (status[row] === UNSETTLED) return UNSETTLED;
    if (status[row] === decisive) combined = decisive;
    else if (status[row] === MISSING && combined !== decisive) combined = MISSING;
  }
  return combined;
}

/**
 * Over the components that share the composite's status: the earliest time for "any", whether of an event or of
 * being last seen, and the latest for "all". One of them without a time leaves the composite without one.
 */
function timeOf(rule: Rule, parts: Part[], combined: number | undefined, row: number): number {
  const pick = rule === "any" ? Math.min : Math.max;
  let time: number | undefined;
  for (const { status, times } of parts) {
    const own = times[row] ?? NaN;
    if (status[row] === combined) time = pick(time ?? own, own);
  }
  return combined === MISSING ? NaN : (time ?? NaN);
}

/** An event of one component at day 60 says nothing of day 30 if another was last assessed on day 20. */
function allSeenUntil(parts: Part[], row: number): number {
  let until = Infinity;
  for (const { status, times } of parts)
    until = Math.min(until, status[row] === MISSING ? 0 : times[row] || 0);
  return until;
}

function sharedUnit(run: Run, times: Numbers[], stated: Numbers["timeUnit"]) {
  const units = new Set(times.map((field) => unitInForce(run, "unit", stated, field)));
  if (units.size > 1) run.refuse("unit", "Must be the one unit that all the components' times have.");
  return [...units][0];
}

export const composite = defineKind(schema, {
  inWords({ rule, components, timeAs }) {
    const parts = components.map(({ missingMeans, time, ...coding }) => {
      const assumed = missingMeans && `, missing means ${missingMeans === "event" ? "an" : "no"} event`;
      return `${codingInWords(coding)}${assumed ?? ""}${time ? `, timed by ${time}` : ""}`;
    });
    const timed = timeAs ? `, and ${timeAs} is the time of the ${rule === "any" ? "first" : "last"}` : "";
    return `The event is ${rule} of these${timed}: ${parts.join("; ")}`;
  },

  apply(step, run) {
    const statuses = step.components.map(({ missingMeans, ...coding }, index) => {
      const { column, status } = readStatus(run, coding, index);
      if (!missingMeans) return status;
      const isMissing = (row: number) => status[row] === MISSING;
      const detail = "component";
      run.flag({ code: "missingOutcome", rows: run.where(isMissing), column, detail }, missingMeans);
      assume(status, run.where(isMissing, run.allRows), missingMeans);
      return status;
    });
    const combined = new Uint8Array(run.table.rowCount).map((_, row) => combine(step.rule, statuses, row));
    defineBinary(run, combined, step.whenMissing);
    if (!step.timeAs) return;

    const fields = step.components.map(({ time = "" }, index) =>
      readNumbers(run, `components.${index}.time`, time, TIME_SPAN, step),
    );
    const parts = statuses.map((status, index) => ({
      status,
      times: fields[index]?.values ?? new Float64Array(),
    }));
    const clearUntil =
      step.rule === "any"
        ? new Float64Array(combined.length).map((_, row) => allSeenUntil(parts, row))
        : undefined;
    derive(
      run,
      step.timeAs,
      parts.map(({ times }) => times),
      (row) => (combined[row] === UNSETTLED ? UNUSABLE : timeOf(step.rule, parts, combined[row], row)),
      { timeUnit: sharedUnit(run, fields, step.unit), clearUntil },
      "timeAs",
    );
  },
});

import {
  type Arm,
  CUT_RULES,
  cutPoints,
  cutsMissingFrom,
  isLifeTable,
  isTimesArm,
  type LifeTable,
  mergeLifeTables,
  TIME_LIMITS,
  totalsOf,
} from "@priorwork/stats/schema";
import { type FieldReader, Typed } from "./field-reader";
import { parseNumber, splitList, toField } from "./parse-number";
import type { DraftFields, Measure, UsableSource } from "./types";

export const CUT_CHOICES = ["fixed", ...CUT_RULES] as const;

const MOST_DEFAULT_INTERVALS = 5;
const EVENTS_PER_INTERVAL = 20;
/** A hazard wrongly held constant biases the ratio however small the history is, so a few events earn this many. */
const FEWEST = { intervals: 3, eventsEach: 3 };

function usualIntervals(events: number): number {
  const fewest = Math.min(Math.floor(events / FEWEST.eventsEach), FEWEST.intervals);
  return Math.min(Math.max(Math.floor(events / EVENTS_PER_INTERVAL), fewest, 1), MOST_DEFAULT_INTERVALS);
}

const asList = (values: number[]) => values.map((value) => toField(value)).join("; ");

/** All the history's participants, if every study gives their times. */
const participantsOf = (history: Arm[]): LifeTable | undefined =>
  history.length > 0 && history.every(isLifeTable) ? mergeLifeTables(history) : undefined;

/** The cuts at which every study can be split. */
function sharedCuts(history: Arm[]): number[] {
  const arms = history.filter(isTimesArm);
  const offered = arms.find((arm) => "cuts" in arm)?.cuts ?? [];
  return offered.filter((cut) => arms.every((arm) => cutsMissingFrom(arm, [cut]).length === 0));
}

/** Rounded up, so that a protocol can state them and the event at a cut stays before it. */
function ruleCuts(table: LifeTable, rule: Parameters<typeof cutPoints>[1]): number[] {
  const rounded = cutPoints(table, rule).map((cut) => {
    const step = 10 ** (Math.floor(Math.log10(cut)) - 2);
    return Number(toField(Math.ceil(cut / step - 1e-9) * step));
  });
  return [...new Set(rounded)];
}

/** A round time near the history's mean follow-up; for figures by interval, their last cut or their median. */
function usualLandmark(history: Arm[]): number | undefined {
  const arm = participantsOf(history) ?? history.find(isTimesArm);
  if (!arm) return undefined;
  const { events, exposure, n } = totalsOf(arm);
  const round = (time: number) => Number(toField(time, 1));
  return n
    ? round(exposure / n)
    : (sharedCuts(history).at(-1) ?? round((Math.LN2 * exposure) / (events || 1)));
}

export function survivalDefaults({ followUp }: Measure, history: Arm[]): DraftFields {
  const table = participantsOf(history);
  const events = table ? totalsOf(table).events : Infinity;
  const intervals = usualIntervals(events);
  return {
    "cuts.by": table ? "eventQuantiles" : "fixed",
    "cuts.times": asList(
      table ? ruleCuts(table, { rule: "eventQuantiles", intervals }) : sharedCuts(history),
    ),
    "cuts.intervals": String(intervals),
    "cuts.of": table ? "history" : "current",
    landmarks: toField(followUp ?? usualLandmark(history) ?? 1),
    "effectPrior.mean": "0",
    "effectPrior.sd": "10",
    "effectPrior.elicited": "no",
  };
}

function readCuts(reader: FieldReader, history: Arm[]) {
  const rule = reader.choice("cuts.by", CUT_CHOICES);
  if (!rule || rule === "fixed") return { cuts: reader.numbers("cuts.times") };
  const of = reader.choice("cuts.of", ["history", "current"]);
  const intervals = reader.number("cuts.intervals");
  const table = participantsOf(history);
  if (!table && (of === "history" || history.length > 0)) {
    reader.refuse(
      "cuts.by",
      history.length > 0
        ? "A rule needs participants' times from every ticked source, and one has only figures by interval. Fix the cut points."
        : "No source is ticked to give event times. Apply the rule to the current trial, or fix the cut points.",
    );
  }
  const count = Math.min(Number(intervals.value) || 1, TIME_LIMITS.cuts + 1);
  return {
    cuts: new Typed("cuts.by", table ? ruleCuts(table, { rule, intervals: count }) : []),
    cutRule: new Typed("cuts.by", { rule, intervals, of }),
  };
}

function canSplit(reader: FieldReader, cuts: unknown, used: UsableSource[]): boolean {
  const times = (Array.isArray(cuts) ? cuts : []).flatMap((cut) =>
    cut instanceof Typed && typeof cut.value === "number" ? [cut.value] : [],
  );
  for (const { name, figures } of used) {
    if (!("cuts" in figures) || cutsMissingFrom(figures, times).length === 0) continue;
    const own = figures.cuts.length > 0 ? `at ${asList(figures.cuts)}` : "nowhere";
    reader.refuse("cuts.times", `“${name}” has only figures by interval, so it can be cut ${own}.`);
    return false;
  }
  return true;
}

/** Nobody is followed past the target's cutoff. A later time is mostly one in another unit. */
function checkWithinCutoff(reader: FieldReader, { followUp, unit }: Measure): void {
  if (followUp === undefined) return;
  const refuseLate = (field: string, requirement: string, isLate: (time: number) => boolean) => {
    const late = splitList(reader.text(field)).find((entry) => isLate(parseNumber(entry).value ?? 0));
    if (late)
      reader.refuse(
        field,
        `Must be ${requirement} the target's cutoff, ${toField(followUp)} ${unit}; got ${late}.`,
      );
  };
  refuseLate("landmarks", "no later than", (time) => time > followUp);
  if (reader.text("cuts.by") === "fixed") refuseLate("cuts.times", "before", (time) => time >= followUp);
}

/** What a model of times to an event adds. A rule reads `history`, which a scenario shares with the primary analysis. */
export function readSurvival(reader: FieldReader, measure: Measure, history: Arm[], used: UsableSource[]) {
  const { cuts, cutRule } = readCuts(reader, history);
  checkWithinCutoff(reader, measure);
  if (reader.text("landmarks") === "")
    reader.refuse("landmarks", "Enter a time at which to report survival.");
  return {
    cuts: canSplit(reader, cuts.value, used) ? cuts : [],
    cutRule,
    landmarks: reader.numbers("landmarks"),
    effectPrior: { family: "normal", ...reader.group("effectPrior", ["mean", "sd"]) },
  };
}

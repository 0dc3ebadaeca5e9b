import type { ColumnPreview } from "../preview/preview-table";
import type { Step } from "./kinds";
import { type Code, HOURS_IN, type TimeUnit } from "./schema-parts";

/** The user confirms at most one of the alternatives, each a list of steps to add. */
export type Suggestion = { title: string; why: string; alternatives: Step[][] };

type Preview = { columns: Pick<ColumnPreview, "name" | "values">[] };
type Found = { name: string; codes: Code[] };
/** A binary target's cutoff, where it has one. */
type Window = { cutoff: number; unit: TimeUnit };
/** A time-to-event target's unit, and its cutoff in that unit, as a survival step takes them. */
export type Timeline = { to: TimeUnit; cutoff?: number };

const USUAL_UNITS: TimeUnit[] = ["days", "weeks", "months", "years"];
const POPULATION_FLAGS = ["SAFFL", "ITTFL", "FASFL", "PPROTFL", "EFFFL", "RANDFL"];
const CONTROL_NAME = /^(placebo|control|vehicle|sham|standard of care)$/i;

const keeping = (column: string, code: Code): Step[] => [{ step: "restrict", column, in: [code] }];

function oneValueOf(column: Found | undefined, title: string, why: string): Suggestion[] {
  if (!column || column.codes.length < 2) return [];
  return [{ title, why, alternatives: column.codes.map((code) => keeping(column.name, code)) }];
}

function flagged(flags: (Found | undefined)[], title: string, why: string): Suggestion[] {
  const alternatives = flags.flatMap((flag) => (flag?.codes.includes("Y") ? [keeping(flag.name, "Y")] : []));
  return alternatives.length > 0 ? [{ title, why, alternatives }] : [];
}

function arms(column: Found | undefined): Suggestion[] {
  if (!column || column.codes.length < 2) return [];
  const control = column.codes.filter((code) => CONTROL_NAME.test(String(code)));
  const active = column.codes.filter((code) => !control.includes(code));
  const splits = active.map((code): Step[] => [
    {
      step: "split",
      column: column.name,
      control,
      treatment: [code],
      other: active.filter((arm) => arm !== code),
    },
  ]);
  const single = [...control, ...active].map((code) => keeping(column.name, code));
  const why = `${column.name} is the planned treatment. Keep one arm, or split into control and treatment.`;
  return [{ title: "Arm", why, alternatives: control.length > 0 ? [...single, ...splits] : single }];
}

function censoring({ name, codes }: Found): Suggestion[] {
  if (!codes.every((code) => /^\d+$/.test(String(code)))) return [];
  const nonEvent = [...new Set([1, ...codes.map(Number)])].filter((code) => code > 0).sort((a, b) => a - b);
  const why = `In ADaM, ${name} = 0 is the event, and 1 or more is censored: the reverse of an event indicator.`;
  return [{ title: "Event", why, alternatives: [[{ step: "recode", column: name, event: [0], nonEvent }]] }];
}

function unitOf(column: Found | undefined): TimeUnit | undefined {
  const stated = column?.codes.length === 1 ? String(column.codes[0]).toLowerCase().replace(/s?$/, "s") : "";
  return Object.keys(HOURS_IN).find((unit): unit is TimeUnit => unit === stated);
}

function followUp(time: string, from: TimeUnit | undefined, goal: Window | Timeline | undefined): Suggestion {
  const window = goal && "unit" in goal ? goal : undefined;
  const stated = from
    ? `in ${from}`
    : `and the file does not give its unit${window ? `: check that it is ${window.unit}` : ""}`;
  const about = { title: "Follow-up", why: `${time} is the time of the event or of censoring, ${stated}.` };
  if (!window) {
    const units = from ? [from] : USUAL_UNITS;
    return { ...about, alternatives: units.map((unit) => [{ step: "survival", time, ...goal, unit }]) };
  }
  if (!from || from === window.unit)
    return { ...about, alternatives: [[{ step: "window", time, ...window }]] };
  const as = `${time} in ${window.unit}`;
  const converting: Step = { step: "timeUnit", column: time, from, to: window.unit, as };
  return { ...about, alternatives: [[converting, { step: "window", time: as, ...window }]] };
}

function measurement(columns: (Found | undefined)[]): Suggestion[] {
  const alternatives = columns.flatMap((found): Step[][] =>
    found ? [[{ step: "continuous", column: found.name }]] : [],
  );
  const why = "In ADaM, AVAL is the value, CHG its change from baseline and PCHG its percent change.";
  return alternatives.length > 0 ? [{ title: "Outcome", why, alternatives }] : [];
}

/** What ADaM's column names imply. A name is no proof of a coding, so nothing here is applied unconfirmed. */
export function suggestSteps(preview: Preview, goal?: Window | Timeline) {
  const find = (wanted: string): Found | undefined => {
    const column = preview.columns.find(({ name }) => name.toUpperCase() === wanted);
    if (!column) return undefined;
    return { name: column.name, codes: column.values.flatMap(({ value }) => value ?? []) };
  };
  const [censored, value] = [find("CNSR"), find("AVAL")];
  const suggestions: Suggestion[] = [
    ...oneValueOf(find("PARAMCD"), "Parameter", "The file has rows for each parameter. Keep the target's."),
    ...oneValueOf(find("AVISIT"), "Visit", "The file has rows for each visit. Keep the target's."),
    ...flagged([find("ANL01FL")], "Analysis records", "This flag marks the one record that is analysed."),
    ...flagged(POPULATION_FLAGS.map(find), "Population", "Each flag marks an analysis population with Y."),
    ...arms(find("TRTP") ?? find("TRT01P")),
    ...(censored ? censoring(censored) : measurement([value, find("CHG"), find("PCHG")])),
    ...(censored && value ? [followUp(value.name, unitOf(find("AVALU")), goal)] : []),
  ];
  return { participant: find("USUBJID")?.name ?? null, suggestions };
}

/** A join on USUBJID, or else on any shared column, that brings the columns which the main table lacks. */
export function suggestJoin(main: Preview, other: Preview, table: string): Suggestion | null {
  const names = new Set(main.columns.map(({ name }) => name.toUpperCase()));
  const otherNames = other.columns.map(({ name }) => name);
  const columns = otherNames.filter((name) => !names.has(name.toUpperCase()));
  const shared = otherNames.filter((name) => names.has(name.toUpperCase()));
  const subject = shared.find((name) => name.toUpperCase() === "USUBJID");
  if (shared.length === 0) return null;
  return {
    title: "Join",
    why: "The key must identify a participant in both tables. Columns that both have are taken from the main one.",
    alternatives: (subject ? [subject] : shared).map((key) => [{ step: "join", table, key, columns }]),
  };
}

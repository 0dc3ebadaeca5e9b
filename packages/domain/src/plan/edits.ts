import { ENDPOINT_OPTIONS } from "@priorwork/stats/schema";
import { dimensionOf } from "../methods/profiles";
import { basisOf, CONVERTIBLE_UNITS } from "./draft-fields";
import { parseNumber, splitList, toField } from "./parse-number";
import type { DraftFields, DraftPatch, Measure } from "./types";

export function applyPatch(fields: DraftFields, patch: DraftPatch): DraftFields {
  const kept = Object.entries({ ...fields, ...patch }).flatMap(([field, text]) =>
    text === null ? [] : [[field, text] as const],
  );
  return Object.fromEntries(kept);
}

/** The least patch that turns one draft into another. */
export function patchBetween(from: DraftFields, to: DraftFields): DraftPatch {
  const changed = Object.keys({ ...from, ...to }).filter((field) => from[field] !== to[field]);
  return Object.fromEntries(changed.map((field) => [field, to[field] ?? null]));
}

/** Removes one of the rows at `prefix.0`, `prefix.1` and so on, and moves the later ones up. */
export function removeRow(fields: DraftFields, prefix: string, removed: number): DraftPatch {
  const cleared: DraftPatch = {};
  const moved: DraftPatch = {};
  for (const [field, text] of Object.entries(fields)) {
    const [, row, name] =
      (field.startsWith(prefix) && /^\.(\d+)(\..+|)$/.exec(field.slice(prefix.length))) || [];
    if (row === undefined || Number(row) < removed) continue;
    cleared[field] = null;
    if (Number(row) > removed) moved[`${prefix}.${Number(row) - 1}${name}`] = text;
  }
  return { ...cleared, ...moved };
}

/** Text that is not a number stays as typed. */
export const mapNumbers = (text: string, change: (value: number) => number) =>
  splitList(text)
    .map((entry) => {
      const changed = change(parseNumber(entry).value ?? NaN);
      return Number.isFinite(changed) ? toField(changed) : entry;
    })
    .join("; ");

/** Restates a gamma by rate or by scale, as the same distribution. `typed` is the draft without its defaults. */
export function switchConvention(typed: DraftFields, prefix: string, to: "rate" | "scale"): DraftPatch {
  const from = to === "rate" ? ".scale" : ".rate";
  const patch: DraftPatch = { [`${prefix}.convention`]: to };
  for (const [field, text] of Object.entries(typed)) {
    if (!field.startsWith(`${prefix}.`) || !field.endsWith(from)) continue;
    patch[field] = null;
    patch[`${field.slice(0, -from.length)}.${to}`] = mapNumbers(text, (value) => 1 / value);
  }
  return patch;
}

/** What comes before a field's name where a scenario overrides it. */
const OVERRIDE = /^scenario\.[^.]+\./;

/** The power of the unit that each field of a mean or an effect is measured in. A method's own say so themselves. */
const DIMENSIONS: [RegExp, number][] = [
  [/^rationale\./, 0],
  [/\.(mean|sd|estimate|se|bound|min|max)$|^(thresholds|referenceSd)$/, 1],
  [/^design\.(truths\.\d+\.)?(control|effect)$/, 1],
  [/^selfAdapting\.delta$/, 1],
];

/** Restates every field that depends on the unit, so that no conclusion changes. Undefined if they do not convert. */
export function changeUnit(typed: DraftFields, from: string, to: string): DraftPatch | undefined {
  const [before, after] = [CONVERTIBLE_UNITS.get(from), CONVERTIBLE_UNITS.get(to)];
  if (before === undefined || after === undefined) return undefined;
  const patch: DraftPatch = {};
  for (const [field, text] of Object.entries(typed)) {
    const name = field.replace(OVERRIDE, "");
    const power = dimensionOf(name) ?? DIMENSIONS.find(([pattern]) => pattern.test(name))?.[1];
    if (power) patch[field] = mapNumbers(text, (value) => value * (after / before) ** power);
  }
  return patch;
}

/** Restates a draft for a target that changed in nothing but its unit. Undefined if that cannot be done. */
export function rebase(typed: DraftFields, measure: Measure): DraftPatch | undefined {
  const from = [...CONVERTIBLE_UNITS.keys()].find((unit) => basisOf({ ...measure, unit }) === typed.basis);
  const isRate = ENDPOINT_OPTIONS[measure.endpoint].family === "gamma";
  const patch = from !== undefined && !isRate && changeUnit(typed, from, measure.unit);
  return patch ? { ...patch, basis: basisOf(measure) } : undefined;
}

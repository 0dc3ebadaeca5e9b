import {
  type Arm,
  type ArmSize,
  type CurrentData,
  type Figure,
  formatFigure,
  isTimesArm,
  type Summary,
  type TimesArm,
  totalsOf,
} from "@priorwork/stats/schema";
import { ARM_FIELDS, currentArms } from "../plan/arm-fields";
import { toField } from "../plan/parse-number";
import type { Measure } from "../plan/types";
import { capitalize, exposureUnit, type Scale } from "./scales";

const order = (value: number) => Math.floor(Math.log10(Math.abs(value)));
const MOST_DIGITS = 12;

/** Certainty as a proportion or a percentage, and a ratio of no effect. */
const WHOLES = [1, 100];

/** A figure with at least `digits` digits, and more until it no longer reads as one of `others`. */
function formatApart(value: number, others: number[], digits = 3): string {
  const readsAsOther = (shown: number) =>
    others.some(
      (other) =>
        Math.abs(other - value) > 1e-9 * Math.abs(other) &&
        formatFigure(other, shown) === formatFigure(value, shown),
    );
  while (digits < MOST_DIGITS && readsAsOther(digits)) digits++;
  return formatFigure(value, digits);
}

/** A number that somebody chose, such as a threshold, in full. */
export const formatStated = (value: number, factor = 1): string => toField(value * factor).replace(/^-/, "−");

/** A level or a bound that somebody chose: "97.5%". */
export const formatStatedPercent = (fraction: number): string => `${formatStated(fraction, 100)}%`;

/**
 * Formats a summary's figures to one number of decimals: three digits of the largest, and more if its interval is
 * too narrow for those. No figure gets fewer than two digits.
 */
export function summaryFormat(
  summary: Pick<Summary, "lower" | "upper">,
  factor = 1,
): (value: Figure) => string {
  const [lower, upper] = [(summary.lower ?? 0) * factor, (summary.upper ?? 0) * factor];
  const lastPlace = Math.min(order(Math.max(Math.abs(lower), Math.abs(upper))) - 2, order(upper - lower) - 1);
  return (value) => {
    if (value === null) return formatFigure(value);
    const digits = Number.isFinite(lastPlace) ? order(value * factor) - lastPlace + 1 : 3;
    const shown = value * factor;
    // A mean can lie far outside a narrow interval, where the interval's decimals mean nothing.
    const isFarOutside = Math.abs(shown) > 10 * Math.max(Math.abs(lower), Math.abs(upper));
    return formatApart(shown, WHOLES, isFarOutside ? 3 : Math.min(Math.max(digits, 2), MOST_DIGITS));
  };
}

export function formatInterval(summary: Pick<Summary, "lower" | "upper">, factor = 1): string {
  const format = summaryFormat(summary, factor);
  return `${format(summary.lower)} to ${format(summary.upper)}`;
}

/** "0.204 (0.144 to 0.271)". */
export const formatEstimate = <Statistic extends "mean" | "median">(
  summary: Pick<Summary, Statistic | "lower" | "upper">,
  statistic: Statistic,
  factor = 1,
): string => `${summaryFormat(summary, factor)(summary[statistic])} (${formatInterval(summary, factor)})`;

/** A proportion needs no unit in a sentence. */
export function withUnit(text: string, { unit }: Pick<Scale, "unit">): string {
  if (unit === "" || unit === "proportion") return text;
  if (unit === "%") return `${text}%`;
  return /^\d/.test(unit) ? `${text} × ${unit}` : `${text} ${unit}`;
}

/** A chosen number on a scale, so that its factor and its unit go together: "10 percentage points". */
export const statedOn = (value: number, scale: Scale): string =>
  withUnit(formatStated(value, scale.factor), scale);

/** Several of them: "5, 10 percentage points". Empty if there are none. */
export const listOn = (values: number[], scale: Scale): string =>
  values.length > 0
    ? withUnit(values.map((value) => formatStated(value, scale.factor)).join(", "), scale)
    : "";

/** `versus` is a value that it is contrasted with, and must not read the same as. */
export const formatValue = (value: Figure, scale: Scale, versus?: Figure): string =>
  value === null
    ? formatFigure(value)
    : withUnit(
        formatApart(value * scale.factor, versus == null ? WHOLES : [...WHOLES, versus * scale.factor]),
        scale,
      );

const formatComputed = (value: number) =>
  formatStated(Math.abs(value) < 1e4 ? Number(value.toPrecision(5)) : Math.round(value));

/** In full as a publication would give it, but rounded where it was computed from a file's records. */
export function formatRecorded(value: number): string {
  const isComputed = Number(value.toPrecision(9)) !== value;
  return isComputed ? formatComputed(value) : formatStated(value);
}

/** `versus` is a bound that it must not read the same as. */
export function pValue(p: number, versus?: number): string {
  if (p < 1e-4) return "p < 0.0001";
  return p > 0.999 ? "p > 0.999" : `p = ${formatApart(p, versus === undefined ? [] : [versus])}`;
}

const eventsInWords = (events: number) => `${events} ${events === 1 ? "event" : "events"}`;

function timesArmInWords(arm: TimesArm, unit: string): string {
  const { events, exposure, n } = totalsOf(arm);
  const among = n === undefined ? "" : ` among ${n} ${n === 1 ? "participant" : "participants"}`;
  return `${eventsInWords(events)}${among} in ${formatComputed(exposure)} ${exposureUnit({ endpoint: "timeToEvent", unit })}`;
}

export function armInWords(arm: Arm, { unit }: Pick<Measure, "unit">): string {
  if (isTimesArm(arm)) return timesArmInWords(arm, unit);
  if ("exposure" in arm)
    return `${eventsInWords(arm.events)} in ${withUnit(formatRecorded(arm.exposure), { unit })}`;
  if ("events" in arm) return `${arm.events}/${arm.n}`;
  if ("se" in arm) return `${withUnit(formatRecorded(arm.estimate), { unit })}, SE ${formatRecorded(arm.se)}`;
  return `${withUnit(formatRecorded(arm.mean), { unit })}, SD ${formatRecorded(arm.sd)}, n = ${arm.n}`;
}

export function sizeInWords(size: ArmSize, measure: Pick<Measure, "unit">): string {
  if ("n" in size) return `${size.n} participants`;
  const [name, value] = "se" in size ? ["a standard error", size.se] : ["an exposure", size.exposure];
  return `${name} of ${withUnit(formatStated(value), measure)}`;
}

/** "Control 18/90; treatment 9/92." */
export function currentInWords(current: CurrentData, measure: Measure): string {
  const arms = currentArms(measure.endpoint).flatMap((name) => {
    const arm = current[name];
    return arm ? [`${name} ${armInWords(arm, measure)}`] : [];
  });
  return `${capitalize(arms.join("; "))}.`;
}

/** Says which data a result is of. */
export function cutCaption(cut?: { name: string; sealed: boolean; superseded?: boolean } | null): string {
  if (!cut) return "Prior only: no current data.";
  return `Data cut: ${cut.name}${cut.sealed ? ", sealed" : ""}${cut.superseded ? ", since corrected" : ""}.`;
}

const FIGURE_LABELS: Record<string, string> = {
  events: "Events",
  n: "Participants",
  exposure: "Exposure",
  cuts: "Cut points",
  mean: "Mean",
  sd: "Standard deviation",
  estimate: "Estimate",
  se: "Standard error",
};

export type FigureField = { name: string; label: string; unit?: string };

/** The figures that describe an arm or study of this measure, or only its size. */
export const figureFields = (
  { endpoint, unit }: Pick<Measure, "endpoint" | "unit">,
  which: "figures" | "size" = "figures",
): FigureField[] =>
  ARM_FIELDS[endpoint][which].map((name) => ({
    name,
    label: FIGURE_LABELS[name] ?? name,
    unit:
      name === "events" || name === "n"
        ? undefined
        : (name === "exposure" ? exposureUnit({ endpoint, unit }) : unit) || undefined,
  }));

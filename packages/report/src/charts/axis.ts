import { formatStated } from "@priorwork/domain/wording";
import { scaleLinear, scaleLog } from "d3-scale";
import type { SeriesName } from "./series";

export type Axis = { label: string; log?: boolean };

/** A vertical line at a value that matters, such as a threshold. */
export type Marker = { at: number; label: string; series?: SeriesName };

export const LABEL_STYLE = { fill: "var(--chart-label)", fontSize: 11.5 };

export function formatTick(value: number): string {
  const size = Math.abs(value);
  const isLong = size >= 1e6 || (size > 0 && size < 1e-4);
  return isLong ? Number(value.toPrecision(6)).toExponential().replace(/^-/, "−") : formatStated(value);
}

/** Round values across a range, about `count` of them at most. */
export function ticksFor([low, high]: [number, number], count: number, log = false): number[] {
  const decades = Math.log10(high / low);
  if (!log || decades < 0.7) return scaleLinear([low, high], [0, 1]).ticks(count);
  const leading = decades * 3 <= count + 2 ? /^[125]e/ : /^1e/;
  const round = scaleLog([low, high], [0, 1])
    .ticks(Math.ceil(decades) + 10)
    .filter((tick) => leading.test(tick.toExponential(0)));
  return round.filter((_, index) => index % Math.ceil(round.length / (count + 3)) === 0);
}

export function shorten(text: string, most: number): string {
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, Math.max(most - 1, 0)).join("")}…` : text;
}

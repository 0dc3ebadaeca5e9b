import type { z } from "zod";
import { isoDay } from "../table";
import { type Bounds, demand } from "./schema-parts";

const WORDS = { min: "at least", above: "above", max: "at most", below: "below" } as const;
const NAMES = ["min", "above", "max", "below"] as const;

export const givenBounds = (bounds: Bounds) => NAMES.filter((name) => bounds[name] !== undefined);
export const boundsAreDates = (bounds: Bounds) => NAMES.some((name) => typeof bounds[name] === "string");
export const boundsInWords = (bounds: Bounds) =>
  givenBounds(bounds)
    .map((name) => `${WORDS[name]} ${bounds[name]}`)
    .join(" and ");

const limitOf = (bound: Bounds["min"], absent: number) =>
  typeof bound === "string" ? isoDay(bound) : (bound ?? absent);

export function withinBounds(bounds: Bounds): (value: number) => boolean {
  const [min, above] = [limitOf(bounds.min, -Infinity), limitOf(bounds.above, -Infinity)];
  const [max, below] = [limitOf(bounds.max, Infinity), limitOf(bounds.below, Infinity)];
  return (value) => value >= min && value > above && value <= max && value < below;
}

/** A refinement: the bounds are of one type, and some value can meet them. */
export function consistentBounds(bounds: Bounds, context: z.RefinementCtx) {
  const [first, second, third] = givenBounds(bounds);
  if (!first || !second) return;
  const [lower, upper] = [limitOf(bounds[first], NaN), limitOf(bounds[second], NaN)];
  if (third || second === "above" || first === "max") {
    demand(context, [], 'a step with at most one of "min" and "above", and one of "max" and "below"');
  } else if (typeof bounds[first] !== typeof bounds[second]) {
    demand(context, [second], `of the same type as "${first}": two numbers or two dates`);
  } else if (lower > upper || (lower === upper && !withinBounds(bounds)(lower))) {
    demand(context, [second], `high enough for a value to be ${boundsInWords(bounds)}`);
  }
}

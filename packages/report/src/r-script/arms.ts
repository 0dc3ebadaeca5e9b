// The data of an analysis whose arms have one parameter each.
import {
  type Analysis,
  type Arm,
  discountOn,
  type EndpointKind,
  isTimesArm,
  type PriorSpec,
  type ProperSpec,
  usesHistory,
} from "@priorwork/stats/schema";
import { vector } from "./syntax";

/** The endpoints whose arms have one parameter each: a risk, a rate, a mean or an effect. */
export type OneParameterKind = Exclude<EndpointKind, "timeToEvent">;
export type OneParameter = Analysis & { endpoint: OneParameterKind };

/** An arm's two figures: events with participants or exposure, or an estimate with its standard error. */
export function figuresOf(arm: Arm): [outcome: number, size: number] {
  if (isTimesArm(arm)) throw new TypeError("Times to an event have figures for each interval.");
  if ("events" in arm) return [arm.events, "n" in arm ? arm.n : arm.exposure];
  return "se" in arm ? [arm.estimate, arm.se] : [arm.mean, arm.sd / Math.sqrt(arm.n)];
}

export const COLUMNS: Record<OneParameterKind, [outcome: string, size: string]> = {
  binary: ["events", "n"],
  count: ["events", "exposure"],
  continuous: ["estimate", "se"],
  effect: ["estimate", "se"],
};

export const borrowedArm = ({ current }: OneParameter): Arm | undefined =>
  current?.control ?? current?.effect;

/** The name of the parameter that borrows. */
export const borrowedName = ({ endpoint }: OneParameter): string =>
  endpoint === "effect" ? "effect" : "control";

/** A normal far wider than the data, for a flat prior, and an error far smaller, for a value that is taken as known. */
function standIns({ historical, current = {} }: OneParameter) {
  const figures = [...Object.values(current), ...historical].flatMap((arm) => (arm ? [figuresOf(arm)] : []));
  const centre = figures[0]?.[0] ?? 0;
  const scales = figures
    .flatMap(([estimate, se]) => [Math.abs(estimate - centre), se])
    .filter((scale) => scale > 0);
  const [least, most] = scales.length > 0 ? [Math.min(...scales), Math.max(...scales)] : [1, 1];
  return {
    flat: { family: "normal", mean: centre, sd: Number((1e4 * most).toPrecision(1)) } as const,
    known: Number((1e-7 * least).toPrecision(1)),
  };
}

export const properOf = (analysis: OneParameter, spec: PriorSpec): ProperSpec =>
  spec.family === "flat" ? standIns(analysis).flat : spec;

/** The studies as a data frame. Those with a discount of 0 are left out, and with none left there are no lines. */
export function historyLines(analysis: OneParameter): string[] {
  const { endpoint, historical, borrowing } = analysis;
  const discounts = historical.map((_, index) => discountOn(borrowing, index));
  const used = (usesHistory(borrowing.method) ? historical : []).flatMap((arm, index) =>
    discounts[index]! > 0 ? [[...figuresOf(arm), discounts[index]!]] : [],
  );
  if (used.length === 0) return [];
  const [outcome, size] = COLUMNS[endpoint];
  const column = (position: number) => used.map((row) => row[position]!);
  const columns = [
    `${outcome} = ${vector(column(0))}`,
    `${size} = ${vector(column(1).map((value) => value || standIns(analysis).known))}`,
    ...("discount" in borrowing ? [`discount = ${vector(column(2))}`] : []),
  ];
  return [
    ...(column(1).includes(0) ? ["# A tiny standard error stands for a value that is taken as known."] : []),
    `history <- data.frame(\n  ${columns.join(",\n  ")}\n)`,
  ];
}

/** A current arm's degrees of freedom, if its variance is estimated. */
export const degreesOf = ({ variance }: OneParameter, arm: Arm): number | undefined =>
  variance === "estimated" && "sd" in arm ? arm.n - 1 : undefined;

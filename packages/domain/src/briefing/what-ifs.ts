import { type Arm, parseArm, type Result } from "@priorwork/stats/schema";
import { ARM_FIELDS, type Measure } from "../plan";

/** By the prior predictive probability of a lower outcome. Of two that coincide, the earlier is kept. */
const SURPRISES = { "in line with": 0.5, below: 0.05, above: 0.95, "far below": 0.002, "far above": 0.998 };

type Predictive = NonNullable<NonNullable<Result["curves"]>["predictive"]>;

/** The first outcome at which the curve has gathered `share` of its area. */
function outcomeAt({ x, y }: Predictive, share: number): number {
  const areas = y.map(
    (height, index) => height * ((x[index + 1] ?? x[index] ?? 0) - (x[index - 1] ?? x[index] ?? 0)),
  );
  let remaining = share * areas.reduce((sum, area) => sum + area, 0);
  return x.find((_, index) => (remaining -= areas[index] ?? 0) <= 0) ?? x[0] ?? 0;
}

/** Hypothetical outcomes of the borrowed arm at its planned size: one that the history expects, and surprises on each side. */
export function whatIfs({ curves, model }: Result, { endpoint }: Measure): { surprise: string; arm: Arm }[] {
  const { figures, size } = ARM_FIELDS[endpoint];
  const outcome = figures.find((name) => !size.includes(name));
  const predictive = curves?.predictive;
  if (!predictive || !outcome || model.borrowing.method === "none") return [];
  const points = Object.entries(SURPRISES).map(([surprise, share]) => ({
    surprise,
    value: outcomeAt(predictive, share),
  }));
  const values = points.map(({ value }) => value);
  // Two digits of the range, so that an outcome reads as someone would state it.
  const range = Math.max(...values) - Math.min(...values);
  const step = predictive.discrete ? 1 : 10 ** (Math.floor(Math.log10(range || 1)) - 1);
  const stated = (value: number) => Number((Math.round(value / step) * step).toPrecision(12));
  return points
    .filter(({ value }, index) => values.map(stated).indexOf(stated(value)) === index)
    .toSorted((one, other) => one.value - other.value)
    .map(({ surprise, value }) => ({
      surprise,
      arm: parseArm(endpoint, "current", { ...model.planned, [outcome]: stated(value) }),
    }));
}

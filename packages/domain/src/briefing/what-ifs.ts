import { type Arm, parseArm, type Result } from "@priorwork/stats/schema";
import { ARM_FIELDS, type Measure } from "../plan";

/** The prior predictive probability of an outcome beyond a surprise. */
const TAIL = 0.005;

type Predictive = NonNullable<NonNullable<Result["curves"]>["predictive"]>;

/** The first outcome at which the curve has gathered `share` of its area. */
function outcomeAt({ x, y }: Predictive, share: number): number | undefined {
  const areas = y.map(
    (height, index) => height * ((x[index + 1] ?? x[index] ?? 0) - (x[index - 1] ?? x[index] ?? 0)),
  );
  let remaining = share * areas.reduce((sum, area) => sum + area, 0);
  return x.find((_, index) => (remaining -= areas[index] ?? 0) <= 0);
}

/** Hypothetical outcomes of the borrowed arm at its planned size: one that the history expects, and two surprises. */
export function whatIfs({ curves, model }: Result, { endpoint }: Measure): { surprise: string; arm: Arm }[] {
  const { figures, size } = ARM_FIELDS[endpoint];
  const outcome = figures.find((name) => !size.includes(name));
  const predictive = curves?.predictive;
  if (!predictive || !outcome || model.borrowing.method === "none") return [];
  const [lowest, expected, highest] = [TAIL, 0.5, 1 - TAIL].map((share) => outcomeAt(predictive, share));
  if (lowest === undefined || expected === undefined || highest === undefined) return [];
  // Two digits of the range, so that an outcome reads as someone would state it.
  const step = predictive.discrete ? 1 : 10 ** (Math.floor(Math.log10(highest - lowest || 1)) - 1);
  const whatIf = (surprise: string, value: number) => ({
    surprise,
    arm: parseArm(endpoint, "current", {
      ...model.planned,
      [outcome]: Number((Math.round(value / step) * step).toPrecision(12)),
    }),
  });
  return [
    ...(lowest < expected ? [whatIf("far below", lowest)] : []),
    whatIf("in line with", expected),
    ...(highest > expected ? [whatIf("far above", highest)] : []),
  ];
}

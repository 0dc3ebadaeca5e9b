import {
  type Arm,
  isSurvival,
  parseArm,
  type Result,
  sum,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import { ARM_FIELDS, type Measure } from "../plan";
import { expectedArm } from "../scenarios";
import { armInWords, formatStated, withUnit } from "../wording";

/** By the prior predictive probability of a lower outcome. Of two that coincide, the earlier is kept. */
const SURPRISES = { "in line with": 0.5, below: 0.05, above: 0.95, "far below": 0.002, "far above": 0.998 };

/** A prior that soon lets go pulls hardest between those, on outcomes below the history (1) or above it (−1). */
export const milderSurprises = (side: number) => ({ slight: 0.5 - 0.3 * side, clear: 0.5 - 0.485 * side });

type Predictive = NonNullable<NonNullable<Result["curves"]>["predictive"]>;

/** The first outcome at which the curve has gathered `share` of its area. */
function outcomeAt({ x, y }: Predictive, share: number): number {
  const areas = y.map(
    (height, index) => height * ((x[index + 1] ?? x[index] ?? 0) - (x[index - 1] ?? x[index] ?? 0)),
  );
  let remaining = share * sum(areas);
  return x.find((_, index) => (remaining -= areas[index] ?? 0) <= 0) ?? x[0] ?? 0;
}

/** `supposing` is the outcome as a clause that follows "if". */
export type WhatIf = { term: string; meaning: string; supposing: string; arm: Arm };

/** The plan has no size, so a round one shows the pull. */
const CONTROLS = 100;
const HAZARD_RATIOS = [0.5, 0.75, 1, 1.5, 2];

function otherHazards({ prior, model: { cuts, landmarks } }: SurvivalResult): WhatIf[] {
  const hazards = prior.hazards.flatMap(({ median }) => median || []);
  if (hazards.length <= cuts.length) return [];
  const followUp = Math.max(...landmarks, 1.25 * (cuts.at(-1) ?? 0));
  return HAZARD_RATIOS.map((ratio) => ({
    term: `Events at ${ratio === 1 ? "" : `${formatStated(ratio)} times `}the expected rate`,
    meaning: `in ${CONTROLS} controls`,
    supposing: `${CONTROLS} controls had events at ${formatStated(ratio)} times the expected rate`,
    arm: expectedArm(
      CONTROLS,
      followUp,
      hazards.map((hazard) => ratio * hazard),
      cuts,
    ),
  }));
}

/** Hypothetical outcomes of the borrowed arm at its planned size: one that the history expects, and surprises on each side. */
export function whatIfs(
  result: Result,
  measure: Measure,
  surprises: Record<string, number> = SURPRISES,
): WhatIf[] {
  const { curves, model } = result;
  if (model.borrowing.method === "none") return [];
  if (isSurvival(result)) return otherHazards(result);
  const { endpoint } = measure;
  const { figures, size } = ARM_FIELDS[endpoint];
  const outcome = figures.find((name) => !size.includes(name));
  const predictive = curves?.predictive;
  if (!predictive || !outcome) return [];
  const points = Object.entries(surprises).map(([surprise, share]) => ({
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
    .map(({ surprise, value }) => {
      const arm = parseArm(endpoint, "current", { ...model.planned, [outcome]: stated(value) });
      const term = armInWords(arm, measure);
      const figure = withUnit(formatStated(stated(value)), measure);
      const supposing =
        endpoint === "effect"
          ? `this trial found an effect of ${figure}`
          : `this trial's controls showed ${endpoint === "continuous" ? `a mean of ${figure}` : term}`;
      return { term, meaning: `${surprise} the history`, supposing, arm };
    });
}

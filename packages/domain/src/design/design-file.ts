import { type Questions, toRegressionRequest, type Truth } from "@priorwork/stats/schema";
import { type Plan, type PlanContext, toAnalysis } from "../plan";
import type { PlannedDesign } from "./types";

/** All that a design's figures depend on. It holds no current outcomes. */
export type DesignSubject = {
  plan: Pick<Plan, "model" | "sourceIds">;
  design: PlannedDesign;
  context: PlanContext;
};

export function analysisOfDesign(plan: DesignSubject["plan"], context: PlanContext) {
  const { model } = plan;
  const { endpoint } = context.measure;
  if (model.regression && endpoint !== "effect")
    return toRegressionRequest(endpoint, model, model.regression);
  const { planned: _planned, ...analysis } = toAnalysis(plan, context);
  return { ...analysis, success: plan.model.success ?? [] };
}

/** In the order of a result's `success`: the assumed truth, the named ones, then the belief for assurance. */
const truthsOf = ({ assumed, truths, assurance }: PlannedDesign): Truth[] => [
  assumed,
  ...truths.map(({ name: _name, ...truth }) => truth),
  ...(assurance ? [assurance] : []),
];

/** The file that `priorwork design` reads. With covariates, it lacks the history's files. */
export function designFile({ plan, design, context }: DesignSubject, solve?: Questions) {
  const { conduct, simulation } = design;
  return {
    ...analysisOfDesign(plan, context),
    design: design.sizes,
    truths: truthsOf(design),
    drift: { ...design.drift, effect: design.assumed.effect },
    ...(conduct && { conduct }),
    ...(simulation && { simulation }),
    ...(solve && { solve }),
  };
}

export const sampleSizeQuestion = (
  { targetPower, assumed }: PlannedDesign,
  vary: "both" | "control" = "both",
) => ({ sampleSize: { power: targetPower, truth: assumed, vary } }) satisfies Questions;

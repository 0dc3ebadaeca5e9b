import type { Arm, Result } from "@priorwork/stats";
import { currentArms, type Plan, type PlanContext } from "../plan";
import { fitOrReason } from "../runs";
import { scenarioAnalysis } from "../scenarios";

export type Planned = { plan: Plan; context: PlanContext };

/** A figure in clinical units, in the earlier plan too where there is one. */
export type Consequence = { term: string; meaning?: string; was?: string; now: string };

/** Before any current data, unless `arm` is a hypothetical outcome of the borrowed arm. */
export function attempt({ plan, context }: Planned, arm?: Arm): Result | string {
  const [borrowed = "control"] = currentArms(context.measure.endpoint);
  const analysis = scenarioAnalysis(plan, context, arm && { [borrowed]: arm });
  return fitOrReason(analysis, { curves: !arm, methodCurves: false });
}

/** The prior without its vague part, which is so wide that it hides what the rest assumes. */
export function informativePart({ plan, context }: Planned): Result | undefined {
  const { robust, ...borrowing } = plan.model.borrowing;
  const result = robust && attempt({ plan: { ...plan, model: { ...plan.model, borrowing } }, context });
  return typeof result === "string" ? undefined : result;
}

/** What the analysis would make of a hypothetical outcome, with borrowing and without. */
export function estimatesOf(planned: Planned, arm: Arm) {
  const result = attempt(planned, arm);
  const [own = null, alone = null] = (typeof result === "string" ? [] : [result, result.noBorrowing]).map(
    (inference) => (inference?.control ?? inference?.effect)?.median,
  );
  return { own, alone };
}

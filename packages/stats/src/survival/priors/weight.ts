import { momentsOf } from "../../distributions/moments";
import { count } from "../../endpoints/count";
import { weightRule, whyOffCentre } from "../../methods/weight";
import { sum } from "../../numerics/special";
import type { Borrowing, MethodSpec, RobustSpec } from "../../schema/types";
import type { SurvivalArm } from "../types";
import { borrowEach } from "./baseline";
import { type Past, proper } from "./intervals";

/** The informative part's prior log odds, given the current control arm, if there is one. */
export function sharedWeightRule(
  { informativeWeight: weight }: RobustSpec,
  method: MethodSpec,
  past: Past,
): (control?: SurvivalArm) => number {
  if (typeof weight === "number") return () => weightRule(weight, [], count.link)();
  const priors = borrowEach(method, past).map(({ prior }) => proper(prior));
  const means = priors.map((prior) => momentsOf(prior, count.link.response).mean).map(Number);
  // The rule is set on the lowest hazard, which is the first to leave the scale, and the others move with it.
  const lowest = means.reduce(
    (best, mean, index) => (mean < means[best]! || !(mean < Infinity) ? index : best),
    0,
  );
  const rule = weightRule(weight, priors[lowest]!, count.link);
  const logLikelihood = ({ events, exposure }: SurvivalArm, shift: number) =>
    sum(
      means.map((mean, index) => {
        const arm = { events: events[index]!, exposure: exposure[index]! };
        return count.observe(arm, "known").likelihood.logAt(Math.log(mean + shift));
      }),
    );
  return (control) =>
    rule(control && { logAt: (theta) => logLikelihood(control, Math.exp(theta) - means[lowest]!) });
}

/** Why the self-adapting rule would count data that agree with the history as a conflict, in the first interval where it would. */
export const whyAnyOffCentre = (borrowing: Borrowing, past: Past): string | undefined =>
  typeof borrowing.robust?.informativeWeight === "object"
    ? borrowEach(borrowing, past).flatMap(
        ({ prior }) => whyOffCentre(borrowing.robust, prior, count.link) ?? [],
      )[0]
    : undefined;

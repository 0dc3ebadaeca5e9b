import { momentsOf } from "../../distributions/moments";
import { count } from "../../endpoints/count";
import { weightRule } from "../../methods/weight";
import { sum } from "../../numerics/special";
import type { MethodSpec, RobustSpec } from "../../schema/types";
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

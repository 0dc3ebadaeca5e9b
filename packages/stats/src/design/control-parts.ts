import type { Prior } from "../distributions/distribution";
import { logistic } from "../numerics/special";
import type { Atoms } from "./lattice";
import { observe, type Trial } from "./trial";

/** A self-adapting weight changes with the outcome, so its two parts are updated apart. */
export const controlPriors = ({ prior, adaptive }: Trial): Prior[] =>
  adaptive ? [adaptive.informative, adaptive.vague] : [prior];

const WHOLE = Float64Array.of(1);

/** Updates each of `controlPriors` with an outcome, and returns their posterior probabilities. */
export function observeControl(trial: Trial, parts: Atoms[], outcome: number): Float64Array {
  const logEvidence = parts[0]!.observe(outcome);
  if (!trial.adaptive) return WHOLE;
  const { likelihood } = observe(trial.endpoint, trial.control!, outcome);
  const logOdds = trial.adaptive.logOdds(likelihood) + logEvidence - parts[1]!.observe(outcome);
  return Float64Array.of(logistic(logOdds), logistic(-logOdds));
}

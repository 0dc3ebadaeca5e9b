// A fitted mixture's parameters are barely identified: rounding alone can move them by several percent, or add a component.
import { agree } from "@priorwork/report/bundle";
import { gapBetween, type MixtureFit, type MixtureSpec } from "@priorwork/stats";

export const ELIR_TOLERANCE = { relative: 0.05, absolute: 0.1 };

/** Honest fits of one prior stop at about the same distance from it. */
const GAP_TOLERANCE = { relative: 0.5, absolute: 0.01 };
const DIVERGENCE_TOLERANCE = { relative: 0.5, absolute: 0.001 };
/** A stated gap leaves out this share of each tail, at most. */
const TAILS = 0.001;

function isNear(stated: MixtureSpec | undefined, derived: MixtureSpec | undefined, reach: number): boolean {
  if (!stated || !derived) return stated === derived;
  const total = stated.components.reduce((sum, { weight }) => sum + weight, 0);
  return (
    agree(total, 1) &&
    stated.components.every(
      ({ family, weight }) => weight >= 0 && family === derived.components[0]?.family,
    ) &&
    gapBetween(stated, derived) <= reach
  );
}

/** Two mixtures that are each as close to the prior as they claim lie within the sum of those gaps of each other. */
export function fitsAgree(stated: MixtureFit, derived: MixtureFit): boolean {
  const reach = stated.largestGap + derived.largestGap + TAILS;
  return (
    agree(stated.largestGap, derived.largestGap, GAP_TOLERANCE) &&
    (stated.divergence === null || derived.divergence === null
      ? stated.divergence === derived.divergence
      : agree(stated.divergence, derived.divergence, DIVERGENCE_TOLERANCE)) &&
    isNear(stated.prior, derived.prior, reach) &&
    isNear(stated.informative, derived.informative, reach)
  );
}

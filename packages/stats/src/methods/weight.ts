import type { Likelihood } from "../distributions/component";
import { type Distribution, FLAT, type Prior, quantile } from "../distributions/distribution";
import type { Link } from "../distributions/link";
import { momentsOf } from "../distributions/moments";
import { valueOf } from "../distributions/quantity";
import { formatFigure } from "../format";
import { Refusal } from "../schema/refusal";
import type { RobustSpec } from "../schema/types";

const PATH = "borrowing.robust.informativeWeight";

/** The informative part's prior log odds, given the current data, if there are any. */
export type WeightRule = (current?: Pick<Likelihood, "logAt">) => number;

/**
 * A fixed weight, or the self-adapting one of Yang et al. (2023): the likelihood at the informative part's mean against
 * the larger of those at a distance `delta`. A value that the parameter cannot take is no alternative.
 */
export function weightRule(
  weight: RobustSpec["informativeWeight"],
  informative: Distribution,
  link: Link,
): WeightRule {
  if (typeof weight === "number") return () => Math.log(weight) - Math.log1p(-weight);
  const { mean } = momentsOf(informative, link.response);
  if (typeof mean !== "number" || !Number.isFinite(link.toLink(mean))) {
    const message =
      "Must be a number here: the self-adapting rule needs the informative part's mean, and its tails are too heavy to give one.";
    throw new Refusal([{ path: PATH, message }]);
  }
  const { delta, priorOdds = 1 } = weight;
  const centre = link.toLink(mean);
  const apart = [mean - delta, mean + delta].map((value) => link.toLink(value)).filter(Number.isFinite);
  if (apart.length === 0) {
    const message = `Must be smaller: no possible value is this far from the informative part's mean, ${formatFigure(mean)}; got ${delta}.`;
    throw new Refusal([{ path: `${PATH}.delta`, message }]);
  }
  const [first, last, logOdds] = [apart[0]!, apart.at(-1)!, Math.log(priorOdds)];
  return (current) =>
    current ? logOdds + current.logAt(centre) - Math.max(current.logAt(first), current.logAt(last)) : logOdds;
}

/** Why a self-adapting rule would count data at the informative part's own median as a conflict, if it would. */
export function whyOffCentre(
  robust: RobustSpec | undefined,
  informative: Prior,
  link: Link,
): string | undefined {
  const weight = robust?.informativeWeight;
  if (typeof weight !== "object" || informative === FLAT) return undefined;
  const { mean } = momentsOf(informative, link.response);
  const median = valueOf(link.response, quantile(informative, 0.5));
  if (typeof mean !== "number" || Math.abs(mean - median) <= weight.delta / 2) return undefined;
  return (
    "The self-adapting weight falls even when the data agree with the history. It compares them with the informative " +
    `part's mean, ${formatFigure(mean)}, which a long tail has pulled away from its median, ${formatFigure(median)}. ` +
    "Use a fixed weight, a larger difference, or a prior with a shorter tail."
  );
}

import { type Distribution, quantile, tail } from "../distributions/distribution";
import { formatProbability } from "../format";

/** A posterior whose quartiles keep their prior probabilities to within this has not learned. */
const LEAST_LEARNING = 0.1;
const BOUNDARY = 0.025;
const QUARTILES = [0.25, 0.5, 0.75];

/** How far data moved a method's unknown setting. `inTail` is a clause on the prior, if they moved it into its tail. */
export function learningOf(
  prior: Distribution,
  posterior: Distribution,
): { hasLearned: boolean; inTail?: string } {
  const ranks = QUARTILES.map((share) => tail(prior, quantile(posterior, share), "below"));
  const hasLearned = ranks.some((rank, index) => Math.abs(rank - QUARTILES[index]!) >= LEAST_LEARNING);
  const rank = ranks[1]!;
  const beyond = Math.min(rank, 1 - rank);
  if (beyond >= BOUNDARY) return { hasLearned };
  const side = rank < BOUNDARY ? "below" : "above";
  return {
    hasLearned,
    inTail: `only ${formatProbability(beyond, BOUNDARY)} of it lies ${side} the posterior median`,
  };
}

import { type Distribution, isConjugate } from "../distributions/distribution";
import type { Link } from "../distributions/link";
import { formatProbability } from "../format";
import type { RobustPrior } from "../methods/robust";
import { shared } from "../methods/shared";
import { fitMixture } from "../mixture/fit-mixture";
import { logistic } from "../numerics/special";
import type { MixtureFit } from "../result";
import type { ProperSpec } from "../schema/types";
import type { Remarks } from "./remarks";

/** A mixture whose distribution function is ever this far from the prior's cannot stand in for it. */
export const LARGEST_USEFUL_GAP = 0.05;

const weighed = (spec: ProperSpec, share: number) =>
  (spec.family === "mixture" ? spec.components : [{ weight: 1, ...spec }]).map((part) => ({
    ...part,
    weight: share * part.weight,
  }));

/** Absent when the prior has a closed form. */
export function mixtureFor(
  informative: Distribution,
  robust: RobustPrior | undefined,
  link: Link,
  remarks: Remarks,
): MixtureFit | undefined {
  if (isConjugate(informative)) return undefined;
  const { spec, divergence, largestGap } = shared(
    () => informative,
    () => fitMixture(informative, link),
  );
  const error = { divergence: remarks.figure("mixture.divergence", divergence), largestGap };
  if (largestGap > LARGEST_USEFUL_GAP) {
    const gap = formatProbability(largestGap, LARGEST_USEFUL_GAP);
    remarks.note(
      "mixture.prior",
      `It is a poor stand-in for the prior: their probabilities differ by up to ${gap}.`,
    );
  }
  if (!robust) return { prior: spec, ...error };
  const components = [
    ...weighed(spec, logistic(robust.logOdds)),
    ...weighed(robust.spec.vague, logistic(-robust.logOdds)),
  ];
  return { prior: { family: "mixture", components }, informative: spec, ...error };
}

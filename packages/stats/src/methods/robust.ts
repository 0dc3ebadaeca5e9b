import type { Likelihood } from "../distributions/component";
import { type Distribution, FLAT, mix, type Prior, update } from "../distributions/distribution";
import { componentFrom, mixtureFrom } from "../distributions/from-spec";
import type { Link } from "../distributions/link";
import { formatFigure } from "../format";
import { logistic } from "../numerics/special";
import type { BorrowingReport } from "../result";
import { Refusal } from "../schema/refusal";
import type { RobustSpec } from "../schema/types";
import type { Remarks } from "../report/remarks";
import { describe, summarize } from "../report/variable";

/** A method's prior mixed with a vague one (Schmidli et al., 2014). */
export class RobustPrior {
  readonly whole: Distribution;
  private readonly informative: Distribution;
  private readonly vague: Distribution;
  private readonly logWeights: [number, number];

  constructor(informative: Prior, { informativeWeight, vague }: RobustSpec) {
    if (informative === FLAT) {
      const message =
        "Must be left out here: the informative part is flat, so the two parts cannot be weighed.";
      throw new Refusal([{ path: "borrowing.robust", message }]);
    }
    this.informative = informative;
    this.vague = mixtureFrom(vague, componentFrom);
    this.logWeights = [Math.log(informativeWeight), Math.log1p(-informativeWeight)];
    this.whole = mix([this.logWeights[0], informative], [this.logWeights[1], this.vague]);
  }

  update(
    likelihood: Likelihood,
    link: Link,
    level: number,
    remarks: Remarks,
  ): { posterior: Distribution; report: BorrowingReport } {
    const [informative, vague] = [update(this.informative, likelihood), update(this.vague, likelihood)];
    const logBayesFactor = informative.logEvidence - vague.logEvidence;
    const logShares = [this.logWeights[0] + logBayesFactor, this.logWeights[1]] as const;
    const isRepresentable = Math.abs(logBayesFactor) < 700;
    const extreme = {
      reason: `It is 10 to the power ${formatFigure(logBayesFactor / Math.LN10, 6)}, which a number cannot hold.`,
    };
    const summary = (name: string, part: Distribution) =>
      summarize(describe(part, link.response), level, `borrowing.${name}`, remarks);
    return {
      posterior: mix([logShares[0], informative.posterior], [logShares[1], vague.posterior]),
      report: {
        informativeWeight: logistic(logShares[0] - logShares[1]),
        bayesFactor: remarks.figure(
          "borrowing.bayesFactor",
          isRepresentable ? Math.exp(logBayesFactor) : extreme,
        ),
        informative: summary("informative", informative.posterior),
        vague: summary("vague", vague.posterior),
      },
    };
  }
}

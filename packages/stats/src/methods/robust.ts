import type { Likelihood } from "../distributions/component";
import { type Distribution, mix, type Update, update } from "../distributions/distribution";
import { componentFrom, gammaFrom, mapComponents, mixtureFrom } from "../distributions/from-spec";
import type { Link } from "../distributions/link";
import { formatFigure } from "../format";
import { logistic, softplus } from "../numerics/special";
import type { BorrowingReport, Figure } from "../result";
import type { ComponentSpec, ProperSpec, RobustSpec } from "../schema/types";
import type { Remarks } from "../report/remarks";
import { describe, summarize } from "../report/variable";
import { type WeightRule, weightRule } from "./weight";

/** Mixes two distributions, given the first one's log odds. */
export const mixByOdds = (logOdds: number, first: Distribution, second: Distribution): Distribution =>
  mix([-softplus(-logOdds), first], [-softplus(logOdds), second]);

/** A prior with the same mean and 1 / factor² of the information: for a normal, `factor` times the width. */
export const widen = (spec: ProperSpec, factor: number): ProperSpec =>
  mapComponents<ComponentSpec>(spec, (part) => {
    const share = factor ** -2;
    if (part.family === "normal") return { ...part, sd: part.sd * factor };
    if (part.family === "beta") return { ...part, a: part.a * share, b: part.b * share };
    return { family: "gamma", shape: part.shape * share, rate: gammaFrom(part).rate * share };
  });

export function bayesFactorOf(logBayesFactor: number, remarks: Remarks): Figure {
  const extreme = {
    reason: `It is 10 to the power ${formatFigure(logBayesFactor / Math.LN10, 6)}, which a number cannot hold.`,
  };
  const isRepresentable = Math.abs(logBayesFactor) < 700;
  return remarks.figure("borrowing.bayesFactor", isRepresentable ? Math.exp(logBayesFactor) : extreme);
}

/** A method's prior mixed with a vague one (Schmidli et al., 2014). */
export class RobustPrior {
  readonly whole: Distribution;
  readonly vague: Distribution;
  /** Of the informative part, before the update. */
  readonly logOdds: number;
  private readonly rule: WeightRule;

  /** `current` matters only to a self-adapting weight. */
  constructor(
    private readonly informative: Distribution,
    readonly spec: RobustSpec,
    link: Link,
    current?: Likelihood,
  ) {
    this.vague = mixtureFrom(spec.vague, componentFrom);
    this.rule = weightRule(spec.informativeWeight, informative, link);
    this.logOdds = this.rule(current);
    this.whole = mixByOdds(this.logOdds, informative, this.vague);
  }

  /** Empty for a weight that was stated. */
  get chosenWeight(): BorrowingReport {
    return typeof this.spec.informativeWeight === "number" ? {} : { priorWeight: logistic(this.logOdds) };
  }

  /** The posterior after any data, given the informative part's. */
  weigh(likelihood: Likelihood, informative: Update) {
    const vague = update(this.vague, likelihood);
    const logBayesFactor = informative.logEvidence - vague.logEvidence;
    const logOdds = this.rule(likelihood) + logBayesFactor;
    return {
      vague,
      logBayesFactor,
      logOdds,
      posterior: mixByOdds(logOdds, informative.posterior, vague.posterior),
    };
  }

  update(
    likelihood: Likelihood,
    link: Link,
    level: number,
    remarks: Remarks,
  ): { posterior: Distribution; report: BorrowingReport } {
    const informative = update(this.informative, likelihood);
    const { vague, logBayesFactor, logOdds, posterior } = this.weigh(likelihood, informative);
    const summary = (name: string, part: Distribution) =>
      summarize(describe(part, link.response), level, `borrowing.${name}`, remarks);
    return {
      posterior,
      report: {
        informativeWeight: logistic(logOdds),
        bayesFactor: bayesFactorOf(logBayesFactor, remarks),
        informative: summary("informative", informative.posterior),
        vague: summary("vague", vague.posterior),
      },
    };
  }
}

import type { Likelihood } from "../../distributions/component";
import type { Distribution } from "../../distributions/distribution";
import type { Gamma } from "../../distributions/gamma";
import { binary } from "../../endpoints/binary";
import { LINK_DETAIL, Study } from "../../methods/map/study";
import { blur } from "../../numerics/concave";
import { logistic, logSumExp, softplus } from "../../numerics/special";
import { drawConcave } from "../samplers";
import { indexSampler, type Random } from "../../numerics/random";
import { type Guide, type HazardPrior, type Observed, remembered } from "./hazard";

/**
 * Events under a gamma hazard are negative binomial. As a function of z = log(exposure / rate), their probability is
 * proportional to a binomial likelihood with `shape` failures. They are pooled apart, so that a tiny shape is not lost.
 */
const studyOf = (events: number, { shape }: Gamma) =>
  new Study(
    binary.pool([
      { arm: { events, n: events }, discount: 1 },
      { arm: { events: 0, n: shape }, discount: 1 },
    ]).likelihood,
  );

/** Those events, with a normal discrepancy of this `sd` added to z. */
class NegativeBinomial implements Observed {
  private readonly shape: number;
  private readonly logRate: number;
  private readonly logFactor: number;
  private readonly likelihood: Likelihood;
  private readonly blurred: Pick<Likelihood, "logAt">;

  constructor(
    { shape, rate }: Gamma,
    private readonly events: number,
    private readonly sd: number,
    study: Study,
  ) {
    this.shape = shape;
    this.logRate = Math.log(rate);
    this.logFactor = -Math.log1p(events / shape);
    const { likelihood } = study;
    const { centre } = likelihood.landmark;
    this.likelihood = likelihood;
    // A study's tables need a tail that falls at least as fast as one failure makes it.
    if (sd === 0 || shape >= 1) this.blurred = study.marginal(sd, centre, centre);
    else this.blurred = { logAt: (z) => blur(likelihood, z, sd, LINK_DETAIL) };
  }

  logEvidence(logExposure: number): number {
    return logExposure === -Infinity ? 0 : this.logFactor + this.blurred.logAt(logExposure - this.logRate);
  }

  draw(logExposure: number, random: Random): number {
    const z = logExposure - this.logRate;
    const discrepancy = this.sd === 0 ? 0 : this.drawDiscrepancy(z, random);
    return (
      random.logGamma(this.shape + this.events) - this.logRate + (discrepancy - softplus(z + discrepancy))
    );
  }

  private drawDiscrepancy(z: number, random: Random): number {
    const { likelihood, events, shape, sd } = this;
    if (z === -Infinity) return sd * random.normal();
    const { centre, scale } = likelihood.landmark;
    const variance = sd * sd;
    const share = variance / (variance + scale * scale);
    return drawConcave(
      (delta) => likelihood.logAt(z + delta) - (delta * delta) / (2 * variance),
      (delta) => {
        const probability = logistic(z + delta);
        return events * (1 - probability) - shape * probability - delta / variance;
      },
      { centre: (centre - z) * share, scale: scale * Math.sqrt(share) },
      random,
    );
  }
}

function mixed(logWeights: number[], parts: Observed[]): Observed {
  const weighed = (logExposure: number) =>
    parts.map((part, index) => logWeights[index]! + part.logEvidence(logExposure));
  return {
    logEvidence: (logExposure) => logSumExp(weighed(logExposure)),
    draw: (logExposure, random) =>
      parts[indexSampler(weighed(logExposure))(random)]!.draw(logExposure, random),
  };
}

/** A guide keeps at least this shape, so that it still says where the prior is centred. */
const LEAST_SHAPE = 0.1;

function guideFor({ shape, rate }: Gamma, sd: number): Guide {
  const share = Math.max(1 / (1 + shape * sd * sd), Math.min(LEAST_SHAPE / shape, 1));
  return { shape: shape * share, logRate: Math.log(rate * share) };
}

/** A mixture of gammas, as a function of the standard deviation of a normal discrepancy in its logarithm. */
export function gammaHazard(parts: Distribution<Gamma>): (sd: number) => HazardPrior {
  const logWeights = parts.map(({ logWeight }) => logWeight);
  const rateBelow = Math.min(...parts.map(({ component }) => component.shape));
  const studies = remembered((events) => parts.map(({ component }) => studyOf(events, component)));
  return (sd) => ({
    guides: parts.map(({ component }) => guideFor(component, sd)),
    rateBelow,
    isClosedForm: sd === 0,
    given: remembered((events) => {
      const observed = studies(events).map(
        (study, part) => new NegativeBinomial(parts[part]!.component, events, sd, study),
      );
      return observed.length === 1 ? observed[0]! : mixed(logWeights, observed);
    }),
  });
}

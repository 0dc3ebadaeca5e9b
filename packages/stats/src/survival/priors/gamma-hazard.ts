import type { Likelihood } from "../../distributions/component";
import type { Distribution } from "../../distributions/distribution";
import type { Gamma } from "../../distributions/gamma";
import { binary } from "../../endpoints/binary";
import { WIDE } from "../../methods/map/edge";
import { LINK_DETAIL, Study } from "../../methods/map/study";
import { blur } from "../../numerics/concave";
import { indexSampler, type Random } from "../../numerics/random";
import { remembered } from "../../numerics/remembered";
import { logistic, logSumExp, softplus } from "../../numerics/special";
import { drawConcave } from "../samplers";
import type { Guide, HazardPrior, Observed } from "./hazard";

/**
 * Events under a gamma hazard. As a function of z = log(exposure / rate), their probability is proportional to a
 * binomial likelihood with `shape` failures.
 */
class NegativeBinomial implements Observed {
  readonly shape: number;
  readonly logRate: number;
  readonly logFactor: number;
  readonly likelihood: Likelihood;

  constructor(
    { shape, rate }: Gamma,
    readonly events: number,
  ) {
    this.shape = shape;
    this.logRate = Math.log(rate);
    this.logFactor = -Math.log1p(events / shape);
    // Pooled apart, so that a tiny shape is not lost beside many events.
    this.likelihood = binary.pool([
      { arm: { events, n: events }, discount: 1 },
      { arm: { events: 0, n: shape }, discount: 1 },
    ]).likelihood;
  }

  logEvidence(logExposure: number): number {
    return this.logFactor + this.likelihood.logAt(logExposure - this.logRate);
  }

  draw(logExposure: number, random: Random): number {
    return random.logGamma(this.shape + this.events) - this.logRate - softplus(logExposure - this.logRate);
  }
}

/** The same with a normal discrepancy in the log hazard, which acts as one in the log exposure. */
class Discrepant implements Observed {
  private readonly blurred: Pick<Likelihood, "logAt">;

  constructor(
    private readonly plain: NegativeBinomial,
    study: Study,
    private readonly sd: number,
  ) {
    const { likelihood, events, shape } = plain;
    const { centre } = likelihood.landmark;
    // With no events and a wide normal, a study assumes an edge as sharp as at least one failure makes it.
    const hasSoftEdge = events === 0 && shape < 1 && sd >= WIDE;
    this.blurred = hasSoftEdge
      ? { logAt: (z) => blur(likelihood, z, sd, LINK_DETAIL) }
      : study.marginal(sd, centre, centre);
  }

  logEvidence(logExposure: number): number {
    return this.plain.logFactor + this.blurred.logAt(logExposure - this.plain.logRate);
  }

  draw(logExposure: number, random: Random): number {
    const discrepancy = this.drawDiscrepancy(logExposure - this.plain.logRate, random);
    return discrepancy + this.plain.draw(logExposure + discrepancy, random);
  }

  private drawDiscrepancy(z: number, random: Random): number {
    if (z === -Infinity) return this.sd * random.normal();
    const { likelihood, events, shape } = this.plain;
    const { centre, scale } = likelihood.landmark;
    const variance = this.sd ** 2;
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

function mixed(parts: Distribution<Gamma>, observed: Observed[]): Observed {
  if (observed.length === 1) return observed[0]!;
  const weighed = (logExposure: number) =>
    parts.map(
      ({ logWeight }, part) =>
        logWeight + (logExposure === -Infinity ? 0 : observed[part]!.logEvidence(logExposure)),
    );
  return {
    logEvidence: (logExposure) => logSumExp(weighed(logExposure)),
    draw: (logExposure, random) =>
      observed[indexSampler(weighed(logExposure))(random)]!.draw(logExposure, random),
  };
}

/** A guide keeps at least this shape, so that it still says where the prior is centred. */
const LEAST_SHAPE = 0.1;

function guideFor({ shape, rate }: Gamma, sd: number): Guide {
  const share = Math.max(1 / (1 + shape * sd * sd), Math.min(LEAST_SHAPE / shape, 1));
  return { shape: shape * share, logRate: Math.log(rate * share) };
}

const hazardOf = (parts: Distribution<Gamma>, sd: number, given: HazardPrior["given"]): HazardPrior => ({
  guides: parts.map(({ component }) => guideFor(component, sd)),
  rateBelow: Math.min(...parts.map(({ component }) => component.shape)),
  given,
});

const countsUnder = (parts: Distribution<Gamma>, events: number) =>
  parts.map(({ component }) => new NegativeBinomial(component, events));

export const gammaHazard = (parts: Distribution<Gamma>): HazardPrior =>
  hazardOf(parts, 0, (events) => mixed(parts, countsUnder(parts, events)));

/** A commensurate prior, as a function of the discrepancy's standard deviation. All share the tables of a count. */
export function commensurateHazard(parts: Distribution<Gamma>): (sd: number) => HazardPrior {
  const counts = remembered((events) =>
    countsUnder(parts, events).map((plain) => ({ plain, study: new Study(plain.likelihood) })),
  );
  return (sd) =>
    hazardOf(parts, sd, (events) =>
      mixed(
        parts,
        counts(events).map(({ plain, study }) => new Discrepant(plain, study, sd)),
      ),
    );
}

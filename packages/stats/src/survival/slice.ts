import type { Landmark } from "../numerics/coordinate";
import { type LogFunction, type Quadrature, quadrature } from "../numerics/quadrature";
import type { HazardPrior, Observed } from "./priors/hazard";
import { tableSampler } from "./samplers";
import type { Random } from "../numerics/random";
import type { Trial } from "./trial";

/** With mixtures, a sharp part can give a peak in all intervals together, or in any one of them. */
function landmarksOf(priors: HazardPrior[], trial: Trial): Landmark[] {
  const parts = Math.max(...priors.map(({ guides }) => guides.length));
  const together = Array.from({ length: parts }, (_, part) =>
    trial.landmarkUnder(priors.map(({ guides }) => guides[part] ?? guides[0])),
  );
  if (parts === 1) return together;
  const apart = priors.flatMap(({ guides }, interval) =>
    guides.map((guide) =>
      trial.landmarkUnder(priors.map((_, other) => (other === interval ? guide : undefined))),
    ),
  );
  return [...together, ...apart];
}

/** The trial under independent priors for its intervals: the whole model, or the model at one value of its setting. */
export class Slice {
  private readonly observed: Observed[];
  private knownLandmarks?: Landmark[];
  private rule?: Quadrature;
  private sampler?: (random: Random) => number;

  constructor(
    private readonly priors: HazardPrior[],
    private readonly trial: Trial,
  ) {
    this.observed = priors.map((prior, index) => prior.given(trial.intervals[index]!.events));
  }

  /** Where the log hazard ratio's posterior may peak. */
  get landmarks(): Landmark[] {
    return (this.knownLandmarks ??= landmarksOf(this.priors, this.trial));
  }

  /** The probability of each interval's total of events, given the log hazard ratio. */
  logTotals(beta: number): number {
    const logExposures = this.trial.logExposures(beta);
    let total = 0;
    for (let interval = 0; interval < this.observed.length; interval++) {
      const logExposure = logExposures[interval]!;
      if (logExposure > -Infinity) total += this.observed[interval]!.logEvidence(logExposure);
    }
    return total;
  }

  private readonly joint: LogFunction = (beta) => this.trial.logAt(beta) + this.logTotals(beta);

  private get quadrature(): Quadrature {
    return (this.rule ??= quadrature(this.joint, this.landmarks));
  }

  get logEvidence(): number {
    return this.trial.effectPrior ? this.quadrature.logTotal : this.joint(0);
  }

  /** Draws the log hazard ratio, which it returns, and then the control's log hazards given that. */
  draw(logHazards: Float64Array, start: number, random: Random): number {
    const { trial, observed } = this;
    const beta = trial.effectPrior ? (this.sampler ??= tableSampler(this.joint, this.quadrature))(random) : 0;
    const logExposures = trial.logExposures(beta);
    for (let interval = 0; interval < observed.length; interval++)
      logHazards[start + interval] = observed[interval]!.draw(logExposures[interval]!, random);
    return beta;
  }
}

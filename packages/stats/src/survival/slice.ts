import { Bell, type Core } from "../numerics/bell";
import type { Landmark } from "../numerics/coordinate";
import { type LogFunction, type Quadrature, quadrature } from "../numerics/quadrature";
import type { HazardPrior, Observed } from "./priors/hazard";
import { tableSampler } from "./samplers";
import type { Random } from "../numerics/random";
import type { Trial } from "./trial";

/** With mixtures, each choice of parts can give a peak. All lie between those that single intervals would give. */
function landmarksOf(priors: HazardPrior[], trial: Trial): Landmark[] {
  const parts = Math.max(...priors.map(({ guides }) => guides.length));
  const together = Array.from({ length: parts }, (_, part) =>
    trial.landmarkUnder(priors.map(({ guides }) => guides[part] ?? guides[0])),
  );
  if (parts === 1) return together;
  const apart = priors
    .flatMap(({ guides }, interval) =>
      guides.map((guide) =>
        trial.landmarkUnder(priors.map((_, other) => (other === interval ? guide : undefined))),
      ),
    )
    .sort((a, b) => a.centre - b.centre);
  return [...together, apart[0]!, apart.at(-1)!];
}

/** The trial under independent priors for its intervals: the whole model, or the model at one value of its setting. */
export class Slice {
  /** Where the log hazard ratio's posterior may peak. */
  readonly landmarks: Landmark[];
  /** The probability of each interval's total of events, given the log hazard ratio. */
  readonly logTotals: LogFunction;
  private readonly observed: Observed[];
  private rule?: Quadrature;
  private sampler?: (random: Random) => number;

  /** With a `core`, a short series stands in for the totals. */
  constructor(
    readonly priors: HazardPrior[],
    private readonly trial: Trial,
    core?: Core,
  ) {
    this.observed = priors.map((prior, index) => prior.given(trial.intervals[index]!.events));
    this.landmarks = trial.effectPrior ? landmarksOf(priors, trial) : [];
    const exact = (beta: number) => this.exactTotals(beta);
    const bell = core && this.landmarks[0] && new Bell(exact, this.landmarks[0], core);
    this.logTotals = bell ? (beta) => bell.logAt(beta) : exact;
  }

  exactTotals(beta: number): number {
    let total = 0;
    for (let interval = 0; interval < this.observed.length; interval++) {
      const logExposure = this.trial.logExposure(interval, beta);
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
    for (let interval = 0; interval < observed.length; interval++)
      logHazards[start + interval] = observed[interval]!.draw(trial.logExposure(interval, beta), random);
    return beta;
  }
}

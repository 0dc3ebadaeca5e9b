import { exponential } from "../distributions/component";
import { type Distribution, logDensity, update } from "../distributions/distribution";
import { Bell } from "../numerics/bell";
import type { Landmark } from "../numerics/coordinate";
import { interpolate } from "../numerics/interpolate";
import { integrate, type LogFunction, quadrature } from "../numerics/quadrature";
import { clamp, sum } from "../numerics/special";
import { LogRatio } from "./log-ratio";
import type { Baseline, Setting } from "./priors/intervals";
import { remembered } from "../numerics/remembered";
import { indexSampler, type Random } from "../numerics/random";
import { Slice } from "./slice";
import type { Trial } from "./trial";

/** One series reaches just past the last node that a bell's quadrature needs, in standard deviations. */
const CORE = { reach: 11.5, order: 18 };

/** In widths of a landmark. */
const NEARBY = 4;

/** Series about the narrowest landmark. They could step over a narrow peak elsewhere, which leaves the function itself. */
function standIn(exact: LogFunction, landmarks: Landmark[]): LogFunction {
  const narrowest = landmarks.reduce((best, each) => (each.scale < best.scale ? each : best));
  if (landmarks.some(({ centre, scale }) => Math.abs(centre - narrowest.centre) > NEARBY * scale))
    return exact;
  const bell = new Bell(exact, narrowest, { ...CORE });
  return (beta) => bell.logAt(beta);
}

type Slices = { logEvidence: number; draw: (random: Random) => Slice };

/** The posterior under one prior for the control's hazards: the informative part, the vague one, or no borrowing. */
export class Branch {
  private readonly remembered: (setting: number) => Slice;
  private readonly rateBelow: number;
  private knownEffect?: LogRatio;
  private knownSlices?: Slices;
  private knownError?: number;

  /** The same one for as long as both are in use. */
  static of(baseline: Baseline, trial: Trial): Branch {
    const branch = trial.branches.get(baseline) ?? new Branch(baseline, trial);
    trial.branches.set(baseline, branch);
    return branch;
  }

  constructor(
    private readonly baseline: Baseline,
    private readonly trial: Trial,
  ) {
    const { setting } = baseline;
    this.remembered = remembered((value) => new Slice(baseline.at(value), trial));
    this.rateBelow =
      (setting?.ratePerInterval ?? 0) * trial.intervals.filter(({ events }) => events > 0).length;
  }

  private sliceAt(value: number): Slice {
    const { setting } = this.baseline;
    return this.remembered(setting ? clamp(value, setting.lowest, setting.highest) : 0);
  }

  /** What the evidence loses below the lowest slice. */
  private logLoss({ lowest }: Setting, value: number): number {
    return this.rateBelow * Math.min(value - lowest, 0);
  }

  private logWeight(setting: Setting, value: number): number {
    return logDensity(setting.prior, value) + this.logLoss(setting, value);
  }

  /** The joint density of the data and the log hazard ratio. */
  private logJoint(beta: number): number {
    const { setting } = this.baseline;
    if (!setting) return this.trial.logAt(beta) + this.sliceAt(0).logTotals(beta);
    const given = (value: number) => this.logWeight(setting, value) + this.sliceAt(value).logTotals(beta);
    return this.trial.logAt(beta) + integrate(given, setting.landmarks);
  }

  /** How fast the likelihood falls as the log hazard ratio grows, and the control's hazards shrink to match. */
  private get rateAbove(): number {
    const { setting } = this.baseline;
    const priors = this.baseline.at(setting?.lowest ?? 0);
    return sum(
      this.trial.intervals.map(({ events, treated, logTreated }, index) => {
        const ofPrior = setting?.name === "precision" ? 0 : priors[index]!.rateBelow;
        return logTreated === -Infinity ? 0 : events - treated + ofPrior;
      }),
    );
  }

  /** The posterior of the log hazard ratio. The trial must have a treatment arm. */
  get effect(): LogRatio {
    if (this.knownEffect) return this.knownEffect;
    const { trial, baseline } = this;
    const slices = (baseline.setting?.landmarks ?? [{ centre: 0 }]).map(({ centre }) => this.sliceAt(centre));
    const landmarks = slices.flatMap((slice) => slice.landmarks);
    const exact = (beta: number) => this.logJoint(beta);
    const quick = standIn(exact, landmarks);
    return (this.knownEffect = new LogRatio({ quick, exact }, landmarks, trial.effectPrior!, this.rateAbove));
  }

  get logEvidence(): number {
    return this.trial.effectPrior ? this.effect.logTotal : this.logJoint(0);
  }

  /** The posterior of the setting. */
  posteriorOf(setting: Setting): Distribution {
    const landmark = setting.landmarks.at(-1)!;
    const near = interpolate((value) => this.sliceAt(value).logEvidence, landmark);
    return update(setting.prior, {
      landmark,
      decays: { below: exponential(this.rateBelow), above: exponential(0) },
      logAt: (value) => near(clamp(value, setting.lowest, setting.highest)) + this.logLoss(setting, value),
    }).posterior;
  }

  /** How far two integration rules disagree about the log hazard ratio. */
  get error(): number {
    return (this.knownError ??= Math.max(
      this.effect.error(),
      Math.abs(this.logEvidence - this.slices.logEvidence),
    ));
  }

  /** Draws the setting from the nodes of its quadrature. Their total is the evidence, integrated in the other order. */
  get slices(): Slices {
    return (this.knownSlices ??= this.slicesByQuadrature());
  }

  private slicesByQuadrature(): Slices {
    const { setting } = this.baseline;
    if (!setting) return { logEvidence: this.sliceAt(0).logEvidence, draw: () => this.sliceAt(0) };
    const { nodes, logTotal } = quadrature(
      (value) => this.logWeight(setting, value) + this.sliceAt(value).logEvidence,
      setting.landmarks,
    );
    const pick = indexSampler(nodes.map(({ logMass }) => logMass));
    return { logEvidence: logTotal, draw: (random) => this.sliceAt(nodes[pick(random)]!.x) };
  }
}

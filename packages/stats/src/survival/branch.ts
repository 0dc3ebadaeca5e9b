import { exponential } from "../distributions/component";
import { type Distribution, logDensity, update } from "../distributions/distribution";
import { coreOf } from "../numerics/bell";
import { interpolate } from "../numerics/interpolate";
import { integrate, quadrature } from "../numerics/quadrature";
import { clamp, sum } from "../numerics/special";
import { LogRatio } from "./log-ratio";
import type { Baseline, Setting } from "./priors/baseline";
import { remembered } from "./priors/hazard";
import { indexSampler, type Random } from "../numerics/random";
import { Slice } from "./slice";
import type { Trial } from "./trial";

/** In standard deviations: just past the last node that a bell's quadrature needs. */
const REACH = 10.5;

/** The posterior under one prior for the control's hazards: the informative part, the vague one, or no borrowing. */
export class Branch {
  private readonly remembered: (setting: number) => Slice;
  private readonly rateBelow: number;
  private knownEffect?: LogRatio;

  constructor(
    private readonly baseline: Baseline,
    private readonly trial: Trial,
  ) {
    const { setting } = baseline;
    const core = setting || !baseline.at(0)[0]!.isClosedForm ? coreOf(REACH) : undefined;
    this.remembered = remembered((value) => new Slice(baseline.at(value), trial, core));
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
    if (!setting) return this.trial.logAt(beta) + this.sliceAt(0).exactTotals(beta);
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
    const quick = baseline.setting
      ? interpolate(exact, landmarks[0]!)
      : (beta: number) => trial.logAt(beta) + slices[0]!.logTotals(beta);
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

  /** Draws the setting from the nodes of its quadrature. Their total is the evidence, integrated in the other order. */
  slices(): { logEvidence: number; draw: (random: Random) => Slice } {
    const { setting } = this.baseline;
    const only = this.sliceAt(0);
    if (!setting) return { logEvidence: only.logEvidence, draw: () => only };
    const { nodes, logTotal } = quadrature(
      (value) => this.logWeight(setting, value) + this.sliceAt(value).logEvidence,
      setting.landmarks,
    );
    const pick = indexSampler(nodes.map(({ logMass }) => logMass));
    return { logEvidence: logTotal, draw: (random) => this.sliceAt(nodes[pick(random)]!.x) };
  }
}

import type { Beta } from "../../distributions/beta";
import { type Decay, exponential, type Likelihood, type Side } from "../../distributions/component";
import {
  bulkOf,
  type Distribution,
  FLAT,
  logDensity,
  only,
  type Prior,
  update,
} from "../../distributions/distribution";
import { Tabulated } from "../../distributions/tabulated";
import { AccuracyError } from "../../numerics/accuracy-error";
import type { Landmark } from "../../numerics/coordinate";
import { interpolate } from "../../numerics/interpolate";
import { integrate } from "../../numerics/quadrature";
import { clamp, logistic, softplus } from "../../numerics/special";
import type { History } from "../method";
import { pooledEvidence, posteriorOf } from "../pooling";

/** Added to every discount, so that a flat initial prior keeps a finite width. No figure that is reported can change. */
const LEAST = 1e-100;
/** Beyond this logit, the discount no longer changes. */
const FARTHEST = 300;
/** In a log density this low, rounding hides all that the discount's prior adds. */
const ROUNDED_AWAY = -1e14;

/** The power priors of one history, as a function of the logit of their common discount. */
export class PowerFamily {
  private readonly known = new Map<number, Distribution>();
  private readonly past: Likelihood;
  /** The prior at full weight. */
  private readonly pooled: Landmark;
  /** Where the discount's prior changes, and where the history begins to outweigh the initial prior. */
  private readonly landmarks: Landmark[];

  constructor(
    private readonly initial: Prior,
    private readonly history: History,
    readonly discount: Beta,
  ) {
    this.past = pooledEvidence(history).likelihood;
    this.pooled = bulkOf(this.at(FARTHEST));
    const ratio = initial === FLAT ? 1 : this.pooled.scale / bulkOf(initial).scale;
    this.landmarks = [
      discount.landmarks[0],
      { centre: clamp(2 * Math.log(ratio), -FARTHEST, 0), scale: 1.5 },
    ];
  }

  private at(logit: number): Distribution {
    const key = clamp(logit, -FARTHEST, FARTHEST);
    let prior = this.known.get(key);
    if (prior) return prior;
    const { endpoint, studies } = this.history;
    const discount = logistic(key) + LEAST;
    prior = posteriorOf(this.initial, endpoint.pool(studies.map((arm) => ({ arm, discount }))));
    this.known.set(key, prior);
    return prior;
  }

  /** Far out, only discounts below 1 / |log likelihood| are left, and the prior gives those a power of it. */
  private decay(side: Side): Decay {
    const { initial, discount } = this;
    if (initial === FLAT) return { rate: 0, power: 2 * discount.a + 1 };
    const rate = Math.min(...initial.map(({ component }) => component.decays[side].rate));
    return { rate, power: this.past.decays[side].rate === 0 ? 0 : discount.a };
  }

  /** The average over the discount's prior. */
  prior(): Distribution {
    const { discount, landmarks } = this;
    // A value that is treated as known stays so at every discount.
    if (this.pooled.scale === 0) return this.at(FARTHEST);
    const typical = bulkOf(this.at(landmarks[0]!.centre));
    const ends = [this.at(-FARTHEST), this.at(FARTHEST)];
    const centres = ends.map((end) => bulkOf(end).centre);
    const exact = (theta: number) => {
      const most = Math.max(...ends.map((end) => logDensity(end, theta)));
      const isOutside = theta < Math.min(...centres) || theta > Math.max(...centres);
      if (isOutside && most < ROUNDED_AWAY) return most;
      return integrate((logit) => discount.logDensity(logit) + logDensity(this.at(logit), theta), landmarks);
    };
    const decays = { below: this.decay("below"), above: this.decay("above") };
    const starts = this.initial === FLAT ? [] : this.initial.flatMap(({ component }) => component.landmarks);
    const table = new Tabulated(interpolate(exact, this.pooled), [this.pooled, typical, ...starts], decays);
    if (!(Math.abs(table.logTotal) < 1e-7))
      throw new AccuracyError("the normalized power prior does not integrate to one");
    return only(table);
  }

  /** The posterior of the discount's logit. */
  discountGiven(current: Likelihood): Distribution {
    const exact = (logit: number) => update(this.at(logit), current).logEvidence;
    if (this.pooled.scale === 0) return only(this.discount);
    const landmark = this.landmarks[1]!;
    const near = current.statistic ? exact : interpolate(exact, landmark);
    // Under a flat initial prior, a small discount spreads the prediction by its inverse root.
    const rateBelow = this.initial === FLAT ? 0.5 : 0;
    return update(only(this.discount), {
      landmark,
      decays: { below: exponential(rateBelow), above: exponential(0) },
      logAt: (logit) =>
        near(clamp(logit, -FARTHEST, FARTHEST)) - rateBelow * softplus(Math.log(LEAST) - logit),
    }).posterior;
  }
}

import { sum } from "../numerics/special";
import { Refusal } from "../schema/refusal";
import type { Likelihood, Rows } from "./likelihoods/likelihood";
import { Linear } from "./likelihoods/linear";
import { Logistic } from "./likelihoods/logistic";
import { Rates } from "./likelihoods/rates";
import { Model, type NormalPrior } from "./model";
import type { Participant } from "./participants";
import { meanAndVariance, standardized, type Term } from "./terms";
import type { RegressionAnalysis } from "./types";
import { quote } from "./words";

export type Weighted = Participant & { weight: number };

/** The prior standard deviation of the treatment's coefficient, in the link's units, and of log σ. */
const VAGUE = 10;

export function rowsOf(terms: Term[], people: Weighted[], origin = 0): Rows {
  const width = terms.length + 1;
  const x = new Float64Array(people.length * width);
  people.forEach((person, row) => {
    terms.forEach((term, j) => (x[row * width + j] = standardized(term, person)));
    x[row * width + terms.length] = person.treated;
  });
  return {
    width,
    x,
    y: Float64Array.from(people, ({ outcome }) => outcome - origin),
    time: Float64Array.from(people, ({ time }) => time),
    weight: Float64Array.from(people, ({ weight }) => weight),
  };
}

export const longestTime = (people: Participant[]) =>
  people.reduce((most, { time }) => Math.max(most, time), 0);

/** The outcome model's data and priors, from which each of its posteriors is made. */
export class Design {
  /** With the defaults that the data settle. */
  readonly analysis: RegressionAnalysis;
  readonly baselines: number;
  /** What a continuous outcome is measured from, and its standard deviation. Otherwise 0 and 1. */
  readonly origin: number = 0;
  readonly unit: number = 1;
  readonly priors: Record<"baseline" | "coefficient" | "effect", NormalPrior>;
  readonly currentRows: Rows;
  readonly historyRows: Rows;

  /** The history's weights are those before any discount. */
  constructor(
    analysis: RegressionAnalysis,
    readonly terms: Term[],
    readonly current: Weighted[],
    readonly history: Weighted[],
  ) {
    const { endpoint, regression, cuts = [] } = analysis;
    const outcomes = current.map(({ outcome }) => outcome);
    const isRate = endpoint === "count" || endpoint === "timeToEvent";
    if (isRate && longestTime(current) === 0) {
      const path = endpoint === "count" ? "regression.exposure" : "regression.time";
      throw new Refusal([{ path, message: "Must be above 0 for someone in the current trial." }]);
    }
    if (endpoint === "continuous") {
      const { mean, variance } = meanAndVariance(outcomes);
      [this.origin, this.unit] = [mean, Math.sqrt(variance)];
      const message = `${quote(regression.outcome!.column)} must vary in the current trial; it is always ${mean}.`;
      if (this.unit <= 1e-12 * Math.abs(mean)) throw new Refusal([{ path: "regression.outcome", message }]);
    }
    const centre = isRate ? Math.log((sum(outcomes) + 0.5) / sum(current.map(({ time }) => time))) : 0;
    const effectPrior = analysis.effectPrior ?? { family: "normal", mean: 0, sd: VAGUE * this.unit };
    this.priors = {
      baseline: { mean: centre, sd: regression.interceptSd * this.unit },
      coefficient: { mean: 0, sd: regression.coefficientSd * this.unit },
      effect: effectPrior,
    };
    this.analysis = {
      ...analysis,
      effectPrior,
      ...(endpoint === "timeToEvent" && { cuts, landmark: analysis.landmark ?? longestTime(current) }),
    };
    this.baselines = cuts.length + 1;
    this.currentRows = rowsOf(terms, current, this.origin);
    this.historyRows = rowsOf(terms, history, this.origin);
  }

  /** Where the treatment's coefficient is among the parameters. */
  get effectIndex(): number {
    return this.baselines + this.terms.length;
  }

  get hasBothArms(): boolean {
    return new Set(this.current.map(({ treated }) => treated)).size === 2;
  }

  likelihood(rows: Rows): Likelihood {
    const { endpoint, cuts = [], landmark } = this.analysis;
    if (endpoint === "binary") return new Logistic(rows);
    return endpoint === "continuous" ? new Linear(rows) : new Rates(rows, cuts, landmark);
  }

  /**
   * The current trial alone, or with the history under these weights. `isApart` gives each its own baselines, and
   * `widening` multiplies the standard deviations of the priors.
   */
  model(weight?: Float64Array, { isApart = false, widening = 1 } = {}): Model {
    const { baseline, coefficient, effect } = this.priors;
    const priors = [
      ...Array.from({ length: this.baselines }, () => baseline),
      ...this.terms.map(() => coefficient),
      effect,
      ...(this.analysis.endpoint === "continuous" ? [{ mean: Math.log(this.unit), sd: VAGUE }] : []),
    ];
    return new Model(
      priors.map(({ mean, sd }) => ({ mean, sd: sd * widening })),
      this.likelihood(this.currentRows),
      weight && this.likelihood({ ...this.historyRows, weight }),
      isApart ? this.baselines : 0,
    );
  }
}

import { Random } from "../numerics/random";
import { clamp, sum } from "../numerics/special";
import { boundOf, decide } from "../report/inference";
import type { Remarks } from "../report/remarks";
import type { Design } from "./design";
import { Draws } from "./estimates";
import type { Model } from "./model";
import { type Draw, type Sample, sample } from "./sampler";
import type { Slice } from "./slices";
import type { RegressionAnalysis, RegressionEndpoint, RegressionInference, Sampled } from "./types";

/**
 * The seed is the current trial's counts alone. No unit, order of rows or threshold can then change the draws, and
 * there is no setting with which to try for luckier ones.
 */
export function sampleOf({ analysis, current, history }: Design, model: Model, slices: Slice[]): Sample {
  const { endpoint, regression } = analysis;
  const events = endpoint === "continuous" ? 0 : sum(current.map(({ outcome }) => outcome));
  const random = new Random([
    endpoint,
    model.size,
    current.length,
    sum(current.map(({ treated }) => treated)),
    events,
  ]);
  return sample(model, slices, random, regression.effectiveDraws, current.length + history.length);
}

const inUnitInterval = (probability: number) => clamp(probability, 1e-300, 1 - Number.EPSILON);

const LINKS: Record<RegressionEndpoint, (mean: number) => number> = {
  binary: (risk) => -Math.log(1 / inUnitInterval(risk) - 1),
  continuous: (mean) => mean,
  count: Math.log,
  timeToEvent: (survival) => Math.log(-Math.log(inUnitInterval(survival))),
};

/** From a standardized arm to the scale on which the model is linear. */
export const linkOf = (endpoint: RegressionEndpoint) => LINKS[endpoint];

/** The scale on which the contrast is a difference of the arms. */
function scaleOf({ endpoint, contrast }: RegressionAnalysis): (mean: number) => number {
  if (contrast === "difference") return (mean) => mean;
  return contrast === "ratio" && endpoint === "binary" ? Math.log : linkOf(endpoint);
}

/** Each effect as a function of a draw. A ratio's is its logarithm. */
export function effectsOf({ analysis, effectIndex }: Design) {
  const scale = scaleOf(analysis);
  return {
    conditional: {
      of: ({ theta }: Pick<Draw, "theta" | "arms">) => theta[effectIndex]!,
      isRatio: analysis.endpoint !== "continuous",
    },
    marginal: {
      of: ({ arms }: Pick<Draw, "theta" | "arms">) => scale(arms[1]!) - scale(arms[0]!),
      isRatio: analysis.contrast !== "difference",
    },
  };
}

/** Summarizes any function of a sample's draws. */
export class Reader {
  private readonly weights: Float64Array;

  constructor(
    readonly taken: Sample,
    readonly level: number,
    readonly remarks: Remarks,
  ) {
    this.weights = Float64Array.from(taken.weights);
  }

  draws(of: (draw: Draw) => number, isRatio = false): Draws {
    return new Draws(new Float64Array(this.taken.draws.map(of)), this.weights, isRatio);
  }

  summary(path: string, of: (draw: Draw) => number, isRatio = false): Sampled {
    return this.draws(of, isRatio).summary(this.level, path, this.remarks);
  }
}

/** What one posterior leads to, with its notes under `prefix`. */
export function infer(design: Design, model: Model, reader: Reader, prefix = ""): RegressionInference {
  const { analysis, terms, baselines, effectIndex, origin } = design;
  const { endpoint, regression, thresholds, success, level } = analysis;
  const { remarks, taken } = reader;
  const isLinear = endpoint === "continuous";
  const { conditional, marginal } = effectsOf(design);
  const effects = {
    conditional: reader.draws(conditional.of, conditional.isRatio),
    marginal: reader.draws(marginal.of, marginal.isRatio),
  };
  const target = effects[regression.target];
  const effect = target.effect(level, `${prefix}effect`, remarks);
  const above = thresholds.map((threshold) => target.probability(threshold, "above"));
  const decision = success && decide(target, success);
  const gap = (theta: number[], k: number) => (model.gaps > 0 ? theta[model.priors.length + k]! : 0);
  return {
    effect: {
      ...effect,
      above: above.map(({ value }) => value),
      monteCarloError: { ...effect.monteCarloError, above: above.map(({ error }) => error) },
    },
    ...(decision && {
      decision: {
        met: decision.met,
        criteria: decision.criteria.map((each) => ({
          ...each,
          monteCarloError: target.probability(...boundOf(each)).error,
        })),
      },
    }),
    conditional: effects.conditional.effect(level, `${prefix}conditional`, remarks),
    marginal: effects.marginal.effect(level, `${prefix}marginal`, remarks),
    control: reader.summary(`${prefix}control`, ({ arms }) => origin + arms[0]!),
    treatment: reader.summary(`${prefix}treatment`, ({ arms }) => origin + arms[1]!),
    baseline: Array.from({ length: baselines }, (_, k) =>
      reader.summary(`${prefix}baseline.${k}`, ({ theta }) => origin + theta[k]! + gap(theta, k)),
    ),
    coefficients: [
      { column: regression.treatment.column, ...reader.summary(`${prefix}coefficients.0`, conditional.of) },
      ...terms.map(({ centre: _centre, unit, ...name }, j) => ({
        ...name,
        ...reader.summary(`${prefix}coefficients.${j + 1}`, ({ theta }) => theta[baselines + j]! / unit),
      })),
    ],
    ...(isLinear && {
      residualSd: reader.summary(`${prefix}residualSd`, ({ theta }) => theta[effectIndex + 1]!, true),
    }),
    sampling: taken.sampling,
  };
}

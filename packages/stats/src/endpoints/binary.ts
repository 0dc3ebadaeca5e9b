import { Beta } from "../distributions/beta";
import { exponential, type Likelihood } from "../distributions/component";
import { LOGIT } from "../distributions/link";
import { softplus, sum } from "../numerics/special";
import type { BinaryArm } from "../schema/types";
import type { Endpoint, Evidence } from "./endpoint";

/** The binomial probability, through the beta density that it is proportional to. */
function logProbability(events: number, failures: number): Likelihood["logAt"] {
  if (events === 0) return (theta) => -failures * softplus(theta);
  if (failures === 0) return (theta) => -events * softplus(-theta);
  const kernel = new Beta(events, failures);
  const logFactor = Math.log(1 / events + 1 / failures);
  return (theta) => kernel.logDensity(theta) + logFactor;
}

function evidence(events: number, failures: number): Evidence {
  const likelihood: Likelihood = {
    statistic: { kind: "binomial", events, failures },
    landmark: new Beta(events || 1, failures || 1).landmarks[0],
    decays: { below: exponential(events), above: exponential(failures) },
    logAt: logProbability(events, failures),
  };
  return { likelihood, shape: new Beta(events + 1, failures + 1) };
}

export const binary: Endpoint<BinaryArm, { n: number }> = {
  link: LOGIT,
  discrete: true,
  observe: ({ events, n }) => ({
    ...evidence(events, n - events),
    outcome: events,
    estimate: events / n,
    linkVariance: 1 / events + 1 / (n - events),
    upperLimit: events < n ? new Beta(events + 1, n - events) : undefined,
    lowerLimit: events > 0 ? new Beta(events, n - events + 1) : undefined,
  }),
  pool: (studies) =>
    evidence(
      sum(studies.map(({ arm, discount }) => discount * arm.events)),
      sum(studies.map(({ arm, discount }) => discount * (arm.n - arm.events))),
    ),
  withOutcome: ({ n }, events) => ({ events, n }),
  sampling: ({ n }, probability) => ({
    mean: n * probability,
    variance: n * probability * (1 - probability),
    most: n,
  }),
  sizeOf: ({ n }) => ({ n }),
  sampleSize: (mean, variance) => (mean * (1 - mean)) / variance - 1,
  referencePrior: () => ({ family: "beta", a: 1, b: 1 }),
};

import { exponential, FAST, type Likelihood } from "../distributions/component";
import { Gamma } from "../distributions/gamma";
import { LOG } from "../distributions/link";
import { sum } from "../numerics/special";
import type { CountArm } from "../schema/types";
import type { Endpoint, Evidence } from "./endpoint";

/** The Poisson probability, through the gamma density that it is proportional to. */
function logProbability(events: number, exposure: number): Likelihood["logAt"] {
  if (events === 0) return (theta) => -exposure * Math.exp(Math.min(theta, 300));
  const kernel = new Gamma(events, exposure);
  const logEvents = Math.log(events);
  return (theta) => kernel.logDensity(theta) - logEvents;
}

function evidence(events: number, exposure: number): Evidence {
  const likelihood: Likelihood = {
    statistic: { kind: "poisson", events, exposure },
    landmark: new Gamma(events || 1, exposure).landmarks[0],
    decays: { below: exponential(events), above: FAST },
    logAt: logProbability(events, exposure),
  };
  return { likelihood, shape: new Gamma(events + 1, exposure) };
}

export const count: Endpoint<CountArm, { exposure: number }> = {
  link: LOG,
  discrete: true,
  observe: ({ events, exposure }) => ({
    ...evidence(events, exposure),
    outcome: events,
    estimate: events / exposure,
    linkVariance: 1 / events,
    upperLimit: new Gamma(events + 1, exposure),
    lowerLimit: events > 0 ? new Gamma(events, exposure) : undefined,
  }),
  pool: (studies) =>
    evidence(
      sum(studies.map(({ arm, discount }) => discount * arm.events)),
      sum(studies.map(({ arm, discount }) => discount * arm.exposure)),
    ),
  withOutcome: ({ exposure }, events) => ({ events, exposure }),
  sampling: ({ exposure }, rate) => ({ mean: exposure * rate, variance: exposure * rate, most: Infinity }),
  sizeOf: ({ exposure }) => ({ exposure }),
  sampleSize: (mean, variance) => mean / variance,
  // Jeffreys' prior, made proper by a millionth of the arm's exposure so that it follows the arm's units.
  referencePrior: ({ exposure }) => ({ family: "gamma", shape: 0.5, rate: exposure / 1e6 }),
};

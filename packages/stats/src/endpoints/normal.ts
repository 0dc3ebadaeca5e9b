import type { Statistic } from "../distributions/component";
import { IDENTITY } from "../distributions/link";
import { Normal } from "../distributions/normal";
import { Student } from "../distributions/student";
import { sum } from "../numerics/special";
import { Refusal } from "../schema/refusal";
import type { ContinuousArm, EffectArm } from "../schema/types";
import type { Endpoint, Evidence, Observation } from "./endpoint";

/** Both likelihoods are symmetric, so one distribution is the likelihood, its shape and both limits. */
function observe({ estimate, se }: EffectArm, degrees?: number): Observation {
  const shape = degrees === undefined ? new Normal(estimate, se) : new Student(estimate, se, degrees);
  const statistic: Statistic | undefined =
    degrees === undefined ? { kind: "normal", estimate, se } : undefined;
  return {
    likelihood: {
      statistic,
      landmark: shape.landmarks[0],
      decays: shape.decays,
      logAt: (theta) => shape.logDensity(theta),
    },
    shape,
    outcome: estimate,
    estimate,
    linkVariance: se * se,
    upperLimit: shape,
    lowerLimit: shape,
  };
}

function pool(studies: { arm: EffectArm; discount: number }[]): Evidence {
  const [known, ...alsoKnown] = studies.map(({ arm }) => arm).filter(({ se }) => se === 0);
  const other = alsoKnown.find(({ estimate }) => estimate !== known?.estimate);
  if (known && other) {
    const message = `Must not treat two different values as known (se 0); got ${known.estimate} and ${other.estimate}.`;
    throw new Refusal([{ path: "historical", message }]);
  }
  if (known) return observe(known);
  const weights = studies.map(({ arm, discount }) => discount / arm.se ** 2);
  const total = sum(weights);
  const estimate = sum(studies.map(({ arm }, index) => (weights[index]! / total) * arm.estimate));
  return observe({ estimate, se: 1 / Math.sqrt(total) });
}

const shared = {
  link: IDENTITY,
  discrete: false,
  sampleSize: (_mean, variance, referenceSd) => referenceSd ** 2 / variance,
  referencePrior: () => ({ family: "flat" }),
} satisfies Partial<Endpoint>;

export const effect: Endpoint<EffectArm, { se: number }> = {
  ...shared,
  observe: (arm) => observe(arm),
  pool,
  withOutcome: ({ se }, estimate) => ({ estimate, se }),
  sampling: ({ se }, mean) => ({ mean, variance: se * se, most: Infinity }),
  sizeOf: ({ se }) => ({ se }),
};

const asEstimate = ({ mean, sd, n }: ContinuousArm): EffectArm => ({ estimate: mean, se: sd / Math.sqrt(n) });

export const continuous: Endpoint<ContinuousArm, { sd: number; n: number }> = {
  ...shared,
  observe: (arm, variance) => observe(asEstimate(arm), variance === "estimated" ? arm.n - 1 : undefined),
  pool: (studies) => pool(studies.map(({ arm, discount }) => ({ arm: asEstimate(arm), discount }))),
  withOutcome: ({ sd, n }, mean) => ({ mean, sd, n }),
  sampling: ({ sd, n }, mean) => ({ mean, variance: (sd * sd) / n, most: Infinity }),
  sizeOf: ({ sd, n }) => ({ sd, n }),
};

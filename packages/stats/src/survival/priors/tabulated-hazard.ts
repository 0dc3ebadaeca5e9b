import type { Component } from "../../distributions/component";
import { count } from "../../endpoints/count";
import { integrate, quadrature } from "../../numerics/quadrature";
import { remembered } from "../../numerics/remembered";
import { softplus } from "../../numerics/special";
import { firstAccepted, tableSampler } from "../samplers";
import type { Random } from "../../numerics/random";
import type { HazardPrior, Observed } from "./hazard";

function observe(prior: Component, events: number, drawFromPrior: (random: Random) => number): Observed {
  const { likelihood } = count.observe({ events, exposure: 1 }, "known");
  const { centre, scale } = likelihood.landmark;
  const jointAt = (logExposure: number) => (theta: number) =>
    prior.logDensity(theta) + likelihood.logAt(theta + logExposure);
  const landmarksAt = (logExposure: number) => [...prior.landmarks, { centre: centre - logExposure, scale }];
  const step = 1 / Math.sqrt(events + 1);
  const tableAt = remembered((index) => {
    const joint = jointAt(index * step);
    const rule = quadrature(joint, landmarksAt(index * step));
    return {
      draw: tableSampler(joint, rule),
      logOverPrior: (theta: number) => likelihood.logAt(theta + index * step) - rule.logTotal,
    };
  });
  return {
    logEvidence: (logExposure) => integrate(jointAt(logExposure), landmarksAt(logExposure)),
    // The posterior at any exposure is a geometric mean of those at two tabulated ones, so their mixture lies above it.
    draw(logExposure, random) {
      if (logExposure === -Infinity) return drawFromPrior(random);
      const index = Math.floor(logExposure / step);
      const [lower, upper] = [tableAt(index), tableAt(index + 1)];
      const share = Math.max(Math.expm1(logExposure - index * step) / Math.expm1(step), Number.EPSILON);
      return firstAccepted(
        () => (random.uniform() <= share ? upper : lower).draw(random),
        (theta) => {
          const logRatio = upper.logOverPrior(theta) - lower.logOverPrior(theta);
          return share * logRatio - Math.log1p(-share) - softplus(logRatio + Math.log(share / (1 - share)));
        },
        random,
      );
    },
  };
}

/** A prior that is known by the density of its logarithm. */
export function tabulatedHazard(prior: Component): HazardPrior {
  const bulk = prior.bulk ?? prior;
  const logDensity = (theta: number) => bulk.logDensity(theta);
  let sampler: ((random: Random) => number) | undefined;
  const drawFromPrior = (random: Random) =>
    (sampler ??= tableSampler(logDensity, quadrature(logDensity, bulk.landmarks)))(random);
  // Under conflict, a heavy tail leaves the posterior where a vague prior would.
  const vague = { centre: prior.landmarks[0]!.centre, scale: 3 };
  return {
    guides: [...prior.landmarks, vague].map(({ centre, scale }) => ({
      shape: scale ** -2,
      logRate: -2 * Math.log(scale) - centre,
    })),
    rateBelow: prior.decays.below.rate,
    given: remembered((events) => observe(prior, events, drawFromPrior)),
  };
}

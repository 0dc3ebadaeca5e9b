import { Beta } from "../distributions/beta";
import type { Absent, Component, Maybe, Side } from "../distributions/component";
import { type Distribution, FLAT, type Prior } from "../distributions/distribution";
import { Gamma } from "../distributions/gamma";
import { LOGIT } from "../distributions/link";
import { combine, momentsOf } from "../distributions/moments";
import { Normal } from "../distributions/normal";
import type { Endpoint } from "../endpoints/endpoint";
import { integrate } from "../numerics/quadrature";
import { logistic, logSumExp, sum } from "../numerics/special";
import type { EffectiveSampleSize } from "../result";
import type { Remarks } from "./remarks";

/** What the expected local information ratio needs of a conjugate component. */
type Information = {
  /** Its own effective sample size. */
  size: number;
  /** The slope of its log density. */
  slope(theta: number): number;
  /** log of one observation's Fisher information. */
  logUnit(theta: number): number;
  /** At each end of the response scale: the shape there, and the density there when that shape is 1. */
  ends: Partial<Record<Side, { shape: number; density: number }>>;
};

function informationOf(component: Component, referenceSd: number): Information | undefined {
  if (component instanceof Beta) {
    const { a, b } = component;
    return {
      size: a + b,
      slope: (theta) => a * logistic(-theta) - b * logistic(theta),
      logUnit: (theta) => LOGIT.logSlope(theta),
      ends: { below: { shape: a, density: b }, above: { shape: b, density: a } },
    };
  }
  if (component instanceof Gamma) {
    const { shape, rate } = component;
    return {
      size: rate,
      slope: (theta) => shape - rate * Math.exp(Math.min(theta, 200)),
      logUnit: (theta) => theta,
      ends: { below: { shape, density: rate } },
    };
  }
  if (!(component instanceof Normal)) return undefined;
  const { mean, sd } = component;
  return {
    size: (referenceSd / sd) ** 2,
    slope: (theta) => (mean - theta) / (sd * sd),
    logUnit: () => -2 * Math.log(referenceSd),
    ends: {},
  };
}

type Informative = Information & { logWeight: number; component: Component };
const SIDES: Side[] = ["below", "above"];

const DIVERGES: Absent = {
  reason: "It diverges: two components have different shapes of at most 1 at the same end of the scale.",
};

/**
 * Neuenschwander et al. (2020), on the link scale. A mixture's information is its components' average, less the
 * variance of their slopes, so only that loss needs integrating.
 */
function elir(parts: Informative[]): Maybe {
  const average = sum(parts.map(({ logWeight, size }) => Math.exp(logWeight) * size));
  if (parts.length === 1) return average;
  for (const side of SIDES) {
    const small = new Set(
      parts.map(({ ends }) => ends[side]?.shape ?? Infinity).filter((shape) => shape <= 1),
    );
    if (small.size > 1) return DIVERGES;
  }
  const logLoss = (theta: number) => {
    const logs = parts.map(({ logWeight, component }) => logWeight + component.logDensity(theta));
    const slopes = parts.map((part) => part.slope(theta));
    const logTotal = logSumExp(logs);
    const pairs: number[] = [];
    for (let i = 1; i < parts.length; i++) {
      for (let j = 0; j < i; j++) {
        pairs.push(logs[i]! - logTotal + logs[j]! + 2 * Math.log(Math.abs(slopes[i]! - slopes[j]!)));
      }
    }
    return logSumExp(pairs) - parts[0]!.logUnit(theta);
  };
  const landmarks = parts.flatMap(({ component }) => component.landmarks);
  return average - Math.exp(integrate(logLoss, landmarks, average * 1e-10));
}

/** The density at the ends of the response scale, by which that scale's ELIR is smaller. */
function densityAtEnds(parts: Informative[]): Maybe {
  const ends = parts.flatMap(({ logWeight, ends: own }) =>
    Object.values(own).map((end) => ({ ...end, weight: Math.exp(logWeight) })),
  );
  if (ends.some(({ shape }) => shape < 1)) return { reason: "It is not defined where a shape is below 1." };
  return sum(ends.map(({ shape, density, weight }) => (shape === 1 ? weight * density : 0)));
}

type Measure = "moment" | "elir" | "elirResponseScale";

const KNOWN: Absent = { reason: "It is infinite, because the prior treats a value as known." };
const NO_CLOSED_FORM: Absent = {
  reason: "It is given only for beta, gamma and normal priors and their mixtures.",
};

function sizes(prior: Distribution, endpoint: Endpoint, referenceSd: number): Record<Measure, Maybe> {
  const { mean, variance } = momentsOf(prior, endpoint.link.response);
  const moment =
    variance === 0
      ? KNOWN
      : combine([mean, variance], (m, v) => (v === Infinity ? 0 : endpoint.sampleSize(m, v, referenceSd)));
  const parts = prior.flatMap((part) => {
    const information = informationOf(part.component, referenceSd);
    return information ? [{ ...part, ...information }] : [];
  });
  if (parts.length < prior.length) return { moment, elir: NO_CLOSED_FORM, elirResponseScale: NO_CLOSED_FORM };
  const onLinkScale = parts.some(({ size }) => size === Infinity) ? KNOWN : elir(parts);
  const elirResponseScale = combine([densityAtEnds(parts), onLinkScale], (ends, size) => size - ends);
  return { moment, elir: onLinkScale, elirResponseScale };
}

export function effectiveSampleSize(
  prior: Prior,
  endpoint: Endpoint,
  referenceSd: number | undefined,
  remarks: Remarks,
): EffectiveSampleSize {
  if (prior === FLAT) return { moment: 0, elir: 0 };
  if (!endpoint.discrete && referenceSd === undefined) {
    remarks.note("ess", "It needs the standard deviation of one observation (referenceSd).");
    return { moment: null, elir: null };
  }
  const found = sizes(prior, endpoint, referenceSd ?? 1);
  const figure = (name: Measure) => remarks.figure(`ess.${name}`, found[name]);
  const ess = { moment: figure("moment"), elir: figure("elir") };
  if (ess.elir !== null && ess.elir < 0) {
    remarks.note("ess.elir", "It is negative, because the components disagree by more than they inform.");
  }
  return endpoint.discrete ? { ...ess, elirResponseScale: figure("elirResponseScale") } : ess;
}

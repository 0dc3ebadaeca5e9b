import { Beta } from "../distributions/beta";
import type { Absent, Component, Maybe, Side } from "../distributions/component";
import { type Distribution, FLAT, isConjugate, type Prior } from "../distributions/distribution";
import { componentFrom, mixtureFrom } from "../distributions/from-spec";
import { Gamma } from "../distributions/gamma";
import { LOGIT } from "../distributions/link";
import { combine, momentsOf } from "../distributions/moments";
import type { Endpoint } from "../endpoints/endpoint";
import { collect } from "../numerics/collect";
import { integrate } from "../numerics/quadrature";
import { logistic, sum } from "../numerics/special";
import type { EffectiveSampleSize, MixtureFit } from "../result";
import { LARGEST_USEFUL_GAP } from "./mixture";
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

function informationOf(component: Component, referenceSd: number): Information {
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
  const { centre: mean, scale: sd } = component.landmarks[0]!;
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
  const [logs, slopes] = [new Float64Array(parts.length), new Float64Array(parts.length)];
  const logLoss = (theta: number) => {
    let peak = -Infinity;
    let second = -Infinity;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i]!;
      const log = (logs[i] = part.logWeight + part.component.logDensity(theta));
      slopes[i] = part.slope(theta);
      second = Math.max(second, Math.min(peak, log));
      peak = Math.max(peak, log);
    }
    // Each pair is weighed against the heaviest pair, since the lighter of those can be far below the other.
    let total = 0;
    let pairs = 0;
    for (let i = 0; i < parts.length; i++) {
      total += Math.exp(logs[i]! - peak);
      for (let j = 0; j < i; j++) {
        const logPair = Math.max(logs[i]!, logs[j]!) - peak + (Math.min(logs[i]!, logs[j]!) - second);
        pairs += Math.exp(logPair) * (slopes[i]! - slopes[j]!) ** 2;
      }
    }
    return second + Math.log(pairs / total) - parts[0]!.logUnit(theta);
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

const KNOWN: Absent = { reason: "It is infinite, because the prior treats a value as known." };
const NO_STAND_IN: Absent = {
  reason: "It is given for beta, gamma and normal mixtures, and no small one is close to this prior.",
};

const UNSTEADY: Absent = {
  reason:
    "That of the fitted mixture is negative, and rests on tails where the mixture need not follow the prior.",
};

function sizeByMoments(distribution: Distribution, endpoint: Endpoint, referenceSd: number): Maybe {
  const { mean, variance } = momentsOf(distribution, endpoint.link.response);
  if (variance === 0) return KNOWN;
  return combine([mean, variance], (m, v) => (v === Infinity ? 0 : endpoint.sampleSize(m, v, referenceSd)));
}

/** How many more observations the posterior is worth than the one without borrowing. */
export const borrowedSize = (
  posterior: Distribution,
  noBorrowing: Distribution,
  endpoint: Endpoint,
  referenceSd: number,
): Maybe =>
  combine(
    [posterior, noBorrowing].map((distribution) => sizeByMoments(distribution, endpoint, referenceSd)),
    (own, alone) => own - alone,
  );

function elirOnBothScales(conjugate: Distribution, referenceSd: number): [Maybe, Maybe] {
  const parts = collect(conjugate, ({ logWeight, component }) => ({
    logWeight,
    component,
    ...informationOf(component, referenceSd),
  }));
  const onLinkScale = parts.some(({ size }) => size === Infinity) ? KNOWN : elir(parts);
  return [onLinkScale, combine([densityAtEnds(parts), onLinkScale], (ends, size) => size - ends)];
}

/** `mixture` stands in for a prior that has no closed form. `posterior` and `noBorrowing` follow current data. */
export type Weighed = {
  prior: Prior;
  mixture?: MixtureFit;
  posterior?: Distribution;
  noBorrowing?: Distribution;
};

export function effectiveSampleSize(
  { prior, mixture, posterior, noBorrowing }: Weighed,
  endpoint: Endpoint,
  referenceSd: number | undefined,
  remarks: Remarks,
): EffectiveSampleSize {
  if (prior === FLAT) return { moment: 0, elir: 0 };
  if (!endpoint.discrete && referenceSd === undefined) {
    remarks.note("ess", "It needs the standard deviation of one observation (referenceSd).");
    return { moment: null, elir: null };
  }
  const sd = referenceSd ?? 1;
  const isClosed = isConjugate(prior);
  const standIn =
    !isClosed && mixture && mixture.largestGap <= LARGEST_USEFUL_GAP ? mixture.prior : undefined;
  const conjugate = isClosed ? prior : standIn && mixtureFrom(standIn, componentFrom);
  const [onLinkScale, onResponseScale] = conjugate
    ? elirOnBothScales(conjugate, sd)
    : [NO_STAND_IN, NO_STAND_IN];
  const held = (size: Maybe) => (standIn && typeof size === "number" && size < 0 ? UNSTEADY : size);
  const ess: EffectiveSampleSize = {
    moment: remarks.figure("ess.moment", sizeByMoments(prior, endpoint, sd)),
    elir: remarks.figure("ess.elir", held(onLinkScale)),
  };
  if (ess.elir !== null && ess.elir < 0) {
    remarks.note("ess.elir", "It is negative, because the components disagree by more than they inform.");
  }
  if (endpoint.discrete)
    ess.elirResponseScale = remarks.figure("ess.elirResponseScale", held(onResponseScale));
  if (standIn) ess.elirOf = "mixture";
  if (posterior && noBorrowing)
    ess.borrowed = remarks.figure("ess.borrowed", borrowedSize(posterior, noBorrowing, endpoint, sd));
  return ess;
}

import { type Distribution, logDensity, quantile } from "../distributions/distribution";
import { IDENTITY, type Link, LOGIT } from "../distributions/link";
import { valueOf } from "../distributions/quantity";
import type { Endpoint } from "../endpoints/endpoint";
import { clamp } from "../numerics/special";
import type { Curves, ParameterCurves, SettingCurves } from "../result";
import type { ArmSize } from "../schema/types";
import type { Variable } from "./variable";

type Range = [number, number];

const POINTS = 120;
const DETAIL_POINTS = 30;
const MOST_BARS = 90;
const OUTER = 0.001;
/** A heavy tail is drawn to this many interquartile ranges past the quartiles. */
const FENCE = 2.5;
/** A logarithmic axis reaches at most this many powers of e. */
const WIDEST_LOG_RANGE = 25;

const width = ([low, high]: Range) => high - low;
const span = (ranges: Range[]): Range => [
  Math.min(...ranges.map(([low]) => low)),
  Math.max(...ranges.map(([, high]) => high)),
];
const isDrawable = (range: Range) => width(range) > 0 && width(range) < Infinity;

/** Cell midpoints, which keep off the ends of a scale, where a density can be infinite. */
const grid = (range: Range, points: number) =>
  Array.from({ length: points }, (_, index) => range[0] + (width(range) * (index + 0.5)) / points);

function visibleRange(quantileAt: (probability: number) => number): Range {
  const [first, third] = [quantileAt(0.25), quantileAt(0.75)];
  const [low, high] = [quantileAt(OUTER), quantileAt(1 - OUTER)];
  // A spike that holds both quartiles must not hide the rest.
  const reach = Math.max(
    FENCE * (third - first),
    Math.min(quantileAt(0.9) - quantileAt(0.1), (high - low) / 2) / 2,
  );
  return [Math.max(low, first - reach), Math.min(high, third + reach)];
}

/** In widths of a component. A vague precision's quartiles can lie 1e100 away, with all the shape near the centre. */
const FARTHEST = 30;

function rangeOf(distribution: Distribution, link: Link): Range {
  const [lowest, highest] = span(
    distribution.flatMap(({ component }) =>
      component.landmarks.map(({ centre, scale }): Range => [
        centre - FARTHEST * scale,
        centre + FARTHEST * scale,
      ]),
    ),
  );
  return visibleRange((probability) =>
    valueOf(link.response, clamp(quantile(distribution, probability), lowest, highest)),
  );
}

/** Even points over the range, and more under each curve that is much narrower. */
function pointsOver(range: Range, features: Range[]): number[] {
  const narrow = features.filter((feature) => isDrawable(feature) && width(feature) < width(range) / 5);
  const points = [grid(range, POINTS), ...narrow.map((feature) => grid(feature, DETAIL_POINTS))].flat();
  return [...new Set(points)].filter((x) => x > range[0] && x < range[1]).sort((a, b) => a - b);
}

/** A known value has no density to draw. */
const withSpread = (distribution: Distribution) =>
  distribution.filter(({ component }) => component.landmarks.some(({ scale }) => scale > 0));

function densities(distribution: Distribution, link: Link, x: number[]): number[] {
  return x.map((response) => {
    const theta = link.toLink(response);
    return Number.isFinite(theta) ? Math.exp(logDensity(distribution, theta) - link.logSlope(theta)) : 0;
  });
}

export type Drawn = Partial<Record<Exclude<keyof ParameterCurves, "x">, Distribution>>;

export function parameterCurves(drawn: Drawn, link: Link): ParameterCurves | undefined {
  const curves = Object.entries(drawn).flatMap(([name, distribution]) =>
    distribution && withSpread(distribution).length > 0
      ? [{ name, distribution, range: rangeOf(distribution, link) }]
      : [],
  );
  const ranges = curves.filter(({ range }) => isDrawable(range));
  if (ranges.length === 0) return undefined;
  // A vague prior may widen the picture, but not until everything else is a sliver.
  const others = ranges
    .filter(({ name }) => name !== "prior" && name !== "mixture")
    .map(({ range }) => range);
  const whole = span(ranges.map(({ range }) => range));
  const focus = others.length > 0 ? span(others) : whole;
  const margin = width(focus) * (drawn.data ? 0.3 : 1.5);
  const range: Range = [Math.max(whole[0], focus[0] - margin), Math.min(whole[1], focus[1] + margin)];
  const spikes = (drawn.prior ?? []).map((part) => rangeOf([{ ...part, logWeight: 0 }], link));
  const x = pointsOver(range, [...ranges.map((curve) => curve.range), ...spikes.slice(0, 4)]);
  return {
    x,
    ...Object.fromEntries(
      curves.map(({ name, distribution }) => [name, densities(withSpread(distribution), link, x)]),
    ),
  };
}

const EFFECT_CELLS = 80;

/** Each point is its cell's probability over the cell's width. */
export function effectCurves(
  effect: Variable,
  noBorrowing: Variable | undefined,
  logScale: boolean,
): Curves["effect"] {
  const [toAxis, fromAxis] = logScale
    ? [(ratio: number) => clamp(Math.log(ratio), -WIDEST_LOG_RANGE, WIDEST_LOG_RANGE), Math.exp]
    : [Number, Number];
  const ranges = [effect, noBorrowing].flatMap((variable) =>
    variable ? [visibleRange((p) => toAxis(variable.quantile(p)))] : [],
  );
  const range = span(ranges.filter(isDrawable));
  if (!isDrawable(range)) return undefined;
  const cell = width(range) / EFFECT_CELLS;
  const density = (variable: Variable) => {
    const below = Array.from({ length: EFFECT_CELLS + 1 }, (_, edge) =>
      variable.tail(fromAxis(range[0] + edge * cell), "below"),
    );
    return below.slice(1).map((mass, index) => Math.max(mass - below[index]!, 0) / cell);
  };
  return {
    x: grid(range, EFFECT_CELLS).map(fromAxis),
    logScale,
    posterior: density(effect),
    ...(noBorrowing && { noBorrowing: density(noBorrowing) }),
  };
}

/** At most 90 outcomes of an arm, evenly spaced over those that a prior makes plausible and the observed one. */
export function plausibleOutcomes(
  prior: Distribution,
  endpoint: Endpoint,
  size: ArmSize,
  observed?: number,
): number[] | undefined {
  const [low, high] = rangeOf(prior, endpoint.link).map((response) => endpoint.sampling(size, response));
  if (!low || !high) return undefined;
  const reach = 3 * Math.sqrt(Math.max(low.variance, high.variance, endpoint.discrete ? 1 : 0));
  const seen = observed === undefined ? [] : [[observed - reach / 3, observed + reach / 3] satisfies Range];
  const range = span([[low.mean - reach, high.mean + reach], ...seen]);
  if (!isDrawable(range)) return undefined;
  let x = grid(range, MOST_BARS);
  if (endpoint.discrete) {
    const [first, last] = [Math.max(Math.floor(range[0]), 0), Math.min(Math.ceil(range[1]), low.most, 1e12)];
    const stride = Math.ceil((last - first + 1) / MOST_BARS);
    // A strided axis still passes through the observed count.
    const start = observed === undefined ? first : first + ((observed - first) % stride);
    x = Array.from({ length: Math.floor((last - start) / stride) + 1 }, (_, index) => start + index * stride);
  }
  return x;
}

/** Densities of a setting that is positive, or lies between 0 and 1. */
export function settingCurves(link: Link, prior: Distribution, posterior?: Distribution): SettingCurves {
  const ranges = [prior, posterior ?? prior].map((distribution) => rangeOf(distribution, link));
  const x = pointsOver([0, link === LOGIT ? 1 : span(ranges)[1]], ranges);
  return {
    x,
    prior: densities(prior, link, x),
    ...(posterior && { posterior: densities(posterior, link, x) }),
  };
}

export function precisionCurves(prior: Distribution, posterior?: Distribution): Curves["precision"] {
  const rangeOfLog = (distribution: Distribution): Range => [
    quantile(distribution, OUTER),
    quantile(distribution, 1 - OUTER),
  ];
  const top = Math.max(...prior.map(({ component }) => component.landmarks[0]!.centre));
  const whole = span([prior, posterior ?? prior].map(rangeOfLog));
  const high = clamp(whole[1], top - WIDEST_LOG_RANGE, top + WIDEST_LOG_RANGE);
  const parts = prior.map((part) => rangeOfLog([{ ...part, logWeight: 0 }]));
  const logs = pointsOver([clamp(whole[0], high - WIDEST_LOG_RANGE, high - 1e-6), high], parts.slice(0, 4));
  return {
    x: logs.map(Math.exp),
    prior: densities(prior, IDENTITY, logs),
    ...(posterior && { posterior: densities(posterior, IDENTITY, logs) }),
  };
}

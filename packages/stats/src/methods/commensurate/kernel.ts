import { type Distribution, only } from "../../distributions/distribution";
import { gammaFrom, mapComponents, mixtureFrom } from "../../distributions/from-spec";
import type { Gamma } from "../../distributions/gamma";
import { IDENTITY, type Link } from "../../distributions/link";
import { Normal } from "../../distributions/normal";
import { Student } from "../../distributions/student";
import type { Shape } from "../../numerics/quadrature";
import { sum } from "../../numerics/special";
import type { PrecisionSpec } from "../../schema/types";
import { shapeOf } from "./convolve";

/** The prior of the current parameter minus the true historical one, on the link scale. */
export type Kernel = Normal | Student;

export const precisionPrior = (spec: Exclude<PrecisionSpec, number>): Distribution<Gamma> =>
  mixtureFrom(spec, gammaFrom);

export const meanPrecision = (spec: PrecisionSpec): number =>
  typeof spec === "number"
    ? spec
    : sum(
        precisionPrior(spec).map(
          ({ logWeight, component: { shape, rate } }) => (Math.exp(logWeight) * shape) / rate,
        ),
      );

/** The prior of `factor` times the precision. */
export function scalePrecision(spec: PrecisionSpec, factor: number): PrecisionSpec {
  if (typeof spec === "number") return spec * factor;
  return mapComponents(spec, (part) => ({
    family: "gamma",
    shape: part.shape,
    rate: gammaFrom(part).rate / factor,
  }));
}

/** A gamma precision integrates out to a Student t. */
export function kernelsFor(spec: PrecisionSpec): Distribution<Kernel> {
  if (typeof spec === "number") return only(new Normal(0, 1 / Math.sqrt(spec)));
  return precisionPrior(spec).map(({ logWeight, component: { shape, rate } }) => ({
    logWeight,
    component: new Student(0, Math.sqrt(rate / shape), 2 * shape),
  }));
}

/** In widths. Quantiles are reported only a millionth as far out as this. */
const HORIZON = 1e40;
/** Enough for a probability or rate, unless the kernel has a mean that its far tail contributes to. */
const NEAR_HORIZON = 1e8;

/**
 * The kernel with its mass beyond the horizon pulled in to it, by δ ↦ δ · exp((δ / horizon)²). A vague precision
 * such as Gamma(0.001, 0.001) puts most of its mass beyond the largest floating-point number. Out there a
 * probability is 0 or 1 and a rate is 0 or overflows either way, so no reported figure changes.
 */
export function withinHorizon(kernel: Kernel, historySd: number, link: Link): Shape {
  const shape = shapeOf(kernel);
  if (kernel instanceof Normal) return shape;
  const width = shape.landmark.scale + historySd;
  const horizon = link !== IDENTITY && kernel.degrees <= 1 ? NEAR_HORIZON * (1 + width) : HORIZON * width;
  const logAt = (delta: number) => {
    const excess = (delta / horizon) ** 2;
    const logDensity = kernel.logDensity(delta);
    return excess < Number.EPSILON
      ? logDensity
      : logDensity - kernel.degrees * excess + Math.log1p(2 * excess);
  };
  return { logAt, landmark: shape.landmark };
}

import type { Component } from "../../distributions/component";
import { fixedRule } from "../../numerics/fixed-rule";
import { interpolate } from "../../numerics/interpolate";
import { integrate, type LogFunction, type Shape } from "../../numerics/quadrature";

/** At this many widths from its centre, a smoothed function equals the unsmoothed one to ten digits. */
const REACH = 1e5;
/** In logs. */
const NEGLIGIBLE = 24;

export const shapeOf = (component: Component): Shape => ({
  logAt: (theta) => component.logDensity(theta),
  landmark: component.landmarks[0]!,
});

/** x ↦ E[f(x + sign · η)], for η from a light-tailed distribution with the given mean and standard deviation. */
export function smooth(f: Shape, sign: 1 | -1, eta: Component, mean: number, sd: number): Shape {
  if (sd === 0) {
    return {
      logAt: (x) => f.logAt(x + sign * mean),
      landmark: { centre: f.landmark.centre - sign * mean, scale: f.landmark.scale },
    };
  }
  const own = eta.landmarks[0]!;
  // The variable of integration is the narrower function's argument, so that rounding cannot blur that function.
  const adaptive: LogFunction =
    own.scale <= f.landmark.scale
      ? (x) =>
          integrate(
            (value) => eta.logDensity(value) + f.logAt(x + sign * value),
            [own, { centre: sign * (f.landmark.centre - x), scale: f.landmark.scale }],
          )
      : (x) =>
          integrate(
            (value) => eta.logDensity(sign * (value - x)) + f.logAt(value),
            [f.landmark, { centre: x + sign * own.centre, scale: own.scale }],
          );
  // Where f is smooth across η's range, one set of nodes serves every x. A narrow f must have its peak out of the way.
  const average = fixedRule(shapeOf(eta).logAt, own);
  const logPeakMass = f.logAt(f.landmark.centre) + Math.log(f.landmark.scale);
  const exact = (x: number) => {
    const isSmooth =
      own.scale <= f.landmark.scale ||
      eta.logDensity(sign * (f.landmark.centre - x)) + logPeakMass < f.logAt(x + sign * mean) - NEGLIGIBLE;
    return (isSmooth ? average((value) => f.logAt(x + sign * value)) : undefined) ?? adaptive(x);
  };
  const landmark = {
    centre: f.landmark.centre - sign * own.centre,
    scale: Math.hypot(own.scale, f.landmark.scale),
  };
  const near = interpolate(exact, landmark);
  const reach = REACH * (sd + f.landmark.scale);
  return {
    logAt: (x) => (Math.abs(x - landmark.centre) < reach ? near(x) : f.logAt(x + sign * mean)),
    landmark,
  };
}

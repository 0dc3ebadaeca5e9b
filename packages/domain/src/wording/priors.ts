import { type ComponentSpec, formatFigure, type PriorSpec } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import { formatStated } from "./figures";
import { linkUnit } from "./scales";

function componentInWords(part: ComponentSpec): string {
  if (part.family === "beta") return `Beta(${formatStated(part.a)}, ${formatStated(part.b)})`;
  if (part.family === "normal") return `Normal(mean ${formatStated(part.mean)}, SD ${formatStated(part.sd)})`;
  const second =
    part.rate === undefined ? `scale ${formatStated(part.scale ?? 1)}` : `rate ${formatStated(part.rate)}`;
  return `Gamma(shape ${formatStated(part.shape)}, ${second})`;
}

export function priorInWords(prior: PriorSpec): string {
  if (prior.family === "flat") return "a flat prior";
  if (prior.family !== "mixture") return componentInWords(prior);
  return prior.components
    .map((part) => `${formatStated(part.weight)} × ${componentInWords(part)}`)
    .join(" + ");
}

/** A precision beside the standard deviation and variance that it stands for, since "τ" is used for all three. */
export function spreadInWords(precision: number, measure: Measure): string {
  const unit = linkUnit(measure);
  return `standard deviation ${formatFigure(precision ** -0.5)} ${unit}, variance ${formatFigure(1 / precision)} (${unit})²`;
}

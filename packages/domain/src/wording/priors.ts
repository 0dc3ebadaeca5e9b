import { type ComponentSpec, type PriorSpec } from "@priorwork/stats/schema";
import { formatStated } from "./figures";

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

/** A setting that is a number, or has a prior. */
export const settingInWords = (value: number | PriorSpec): string =>
  typeof value === "number" ? formatStated(value) : priorInWords(value);

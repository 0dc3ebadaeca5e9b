import { only, quantile } from "../distributions/distribution";
import { valueOf } from "../distributions/quantity";
import type { Endpoint } from "../endpoints/endpoint";
import type { Estimate } from "../result";
import type { Arm } from "../schema/types";

/** Clopper–Pearson, Garwood or normal. */
export function confidenceInterval(endpoint: Endpoint, arm: Arm, level: number): Estimate {
  const { estimate, lowerLimit, upperLimit } = endpoint.observe(arm, "known");
  const end = (limit: typeof lowerLimit, probability: number) =>
    limit ? valueOf(endpoint.link.response, quantile(only(limit), probability)) : estimate;
  return { estimate, lower: end(lowerLimit, (1 - level) / 2), upper: end(upperLimit, (1 + level) / 2) };
}

// What a method writes the prior of each interval's hazard with. Intervals are j, studies i, and a mixture's parts k.
import type { PriorSpec } from "@priorwork/stats/schema";
import { DENSITIES, loop } from "./bugs";
import { columnsOf, number, vector } from "./syntax";

export type Gain = { events: string; exposure: string };

export const gainFrom = (discount: string): Gain => ({
  events: `sum(${discount}past_events[, j])`,
  exposure: `sum(${discount}past_exposure[, j])`,
});

/** A gamma, or a mixture of them, after some events in some exposure. */
export function gammaLines(name: string, spec: PriorSpec, gain?: Gain, reweighs = true): string[] {
  if (spec.family === "flat") throw new TypeError("A hazard's prior is proper.");
  const { weights, first, second } = columnsOf(spec);
  const parts = first.map((own, part) => {
    const [shape, rate] = [number(own), number(second[part]!)];
    const after = gain ? [`${shape} + ${gain.events}`, `${rate} + ${gain.exposure}`] : [shape, rate];
    const [newShape = "", newRate = ""] = after;
    return {
      density: DENSITIES.gamma(newShape, newRate),
      fit: `loggam(${newShape}) - (${newShape}) * log(${newRate}) - loggam(${shape}) + ${shape} * log(${rate})`,
    };
  });
  if (parts.length === 1) return [`${name}[j] ~ ${parts[0]!.density}`];
  const isReweighed = gain && reweighs;
  return [
    ...parts.map(({ density }, part) => `${name}_parts[j, ${part + 1}] ~ ${density}`),
    ...(isReweighed ? parts.map(({ fit }, part) => `fit[j, ${part + 1}] <- ${fit}`) : []),
    `${name}_choice[j] ~ dcat(${vector(weights)}${isReweighed ? " * pow(exp(1), fit[j, ] - max(fit[j, ]))" : ""})`,
    `${name}[j] <- ${name}_parts[j, ${name}_choice[j]]`,
  ];
}

export const eachInterval = (lines: string[]) => loop("j", "K", lines);

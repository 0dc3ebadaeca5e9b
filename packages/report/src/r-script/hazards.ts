// The prior of each interval's control hazard, in the BUGS language. Intervals are j, studies i, and a mixture's parts k.
import type { Borrowing, PriorSpec } from "@priorwork/stats/schema";
import { DENSITIES, drawnFrom, heterogeneityDensity, loop, precisionLines } from "./bugs";
import { columnsOf, number, vector } from "./syntax";

type Gain = { events: string; exposure: string };

const gainFrom = (discount: string): Gain => ({
  events: `sum(${discount}past_events[, j])`,
  exposure: `sum(${discount}past_exposure[, j])`,
});

/** A gamma, or a mixture of them, after some events in some exposure. */
function gammaLines(name: string, spec: PriorSpec, gain?: Gain, reweighs = true): string[] {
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

const eachInterval = (lines: string[]) => loop("j", "K", lines);

function informativeLines(borrowing: Borrowing): string[] {
  switch (borrowing.method) {
    case "none":
      return eachInterval(gammaLines("informative", borrowing.initial));
    case "given":
      return eachInterval(gammaLines("informative", borrowing.prior));
    case "pooled":
      return eachInterval(gammaLines("informative", borrowing.initial, gainFrom("")));
    case "power":
      return [
        `discount <- ${vector([borrowing.discount].flat())}`,
        ...eachInterval(gammaLines("informative", borrowing.initial, gainFrom("discount * "))),
      ];
    case "normalizedPower":
      return [
        "# At each discount the power prior is a gamma, and so normalized. One discount serves all intervals.",
        ...drawnFrom("discount", borrowing.discountPrior),
        ...eachInterval(gammaLines("informative", borrowing.initial, gainFrom("discount * "))),
      ];
    case "commensurate":
      return [
        "# One precision serves all intervals.",
        ...precisionLines(borrowing.precision),
        ...eachInterval([
          ...gammaLines("historical", borrowing.initial, gainFrom("")),
          "discrepancy[j] ~ dnorm(0, precision)",
          "informative[j] <- historical[j] * exp(discrepancy[j])",
        ]),
      ];
    case "map":
      return eachInterval([
        `population[j] ~ ${DENSITIES.normal(number(borrowing.meanPrior.mean), number(borrowing.meanPrior.sd))}`,
        `heterogeneity[j] ~ ${heterogeneityDensity(borrowing.heterogeneityPrior)}`,
        ...loop("i", "length(past_events[, 1])", [
          "study[i, j] ~ dnorm(population[j], 1 / heterogeneity[j]^2)",
          "past_events[i, j] ~ dpois(exp(study[i, j]) * past_exposure[i, j])",
        ]),
        "predicted[j] ~ dnorm(population[j], 1 / heterogeneity[j]^2)",
        "informative[j] <- exp(predicted[j])",
      ]);
  }
}

/** Defines `hazard[j]`. */
export function hazardLines(borrowing: Borrowing): string[] {
  const { robust } = borrowing;
  const whileIdle = {
    events: "is_informative * all_events[j]",
    exposure: "is_informative * (control_exposure[j] + effect * treatment_exposure[j])",
  };
  return [
    ...informativeLines(borrowing),
    ...(robust
      ? [
          "# One choice serves all intervals. While the vague part is not chosen it touches no data, so it may follow",
          "# any distribution. Its own posterior lets a chain move to it.",
          "is_informative ~ dbern(weight)",
          ...eachInterval([
            ...gammaLines("vague", robust.vague, whileIdle, false),
            "hazard[j] <- ifelse(is_informative, informative[j], vague[j])",
          ]),
        ]
      : ["hazard <- informative"]),
  ];
}

import type { SpecOf } from "@priorwork/stats/schema";
import { type OneParameter, properOf } from "../arms";
import { DENSITIES, drawnFrom, loop } from "../bugs";
import { eachInterval, gainFrom, gammaLines } from "../hazard-parts";
import { drawn } from "../jags-parts";
import { columnsOf, number, vector } from "../syntax";
import type { MethodScript } from "./script";

const PARAMETERS = { beta: ["a", "b"], gamma: ["shape", "rate"], normal: ["mean", "sd"] };

/** Each conjugate family's parameters after the discounted history, and the logarithm of its normalizing constant. */
const DISCOUNTED = {
  beta: {
    first: "a[k] + discount * sum(events)",
    second: "b[k] + discount * sum(n - events)",
    logScale: (a: string, b: string) => `loggam(${a}) + loggam(${b}) - loggam(${a} + ${b})`,
  },
  gamma: {
    first: "shape[k] + discount * sum(events)",
    second: "rate[k] + discount * sum(exposure)",
    logScale: (shape: string, rate: string) => `loggam(${shape}) - ${shape} * log(${rate})`,
  },
  normal: {
    first: "new_sd[k]^2 * (mean[k] / sd[k]^2 + discount * sum(estimate / se^2))",
    second: "1 / sqrt(1 / sd[k]^2 + discount * sum(1 / se^2))",
    logScale: (mean: string, sd: string) => `log(${sd}) + (${mean} / ${sd})^2 / 2`,
  },
};

/** At each discount the power prior is conjugate, and so normalized. A mixture's weights follow the history too. */
function jags({ initial, discountPrior }: SpecOf<"normalizedPower">, analysis: OneParameter): string[] {
  const { family, weights, first, second } = columnsOf(properOf(analysis, initial));
  const [one = "", other = ""] = PARAMETERS[family];
  const after = DISCOUNTED[family];
  const isMixture = weights.length > 1;
  const part = isMixture ? "part" : "1";
  const [now, before] = [
    after.logScale(`new_${one}[k]`, `new_${other}[k]`),
    after.logScale(`${one}[k]`, `${other}[k]`),
  ];
  return [
    ...drawn(analysis, "discount", discountPrior),
    `${one} <- c(${first.map(number).join(", ")})`,
    `${other} <- c(${second.map(number).join(", ")})`,
    ...loop("k", weights.length, [
      `new_${one}[k] <- ${after.first}`,
      `new_${other}[k] <- ${after.second}`,
      ...(isMixture ? [`fit[k] <- ${now} - (${before})`] : []),
    ]),
    ...(isMixture
      ? [
          `for (k in 1:${weights.length}) { odds[k] <- exp(fit[k] - max(fit)) }`,
          `part ~ dcat(${vector(weights)} * odds)`,
        ]
      : []),
    `informative ~ ${DENSITIES[family](`new_${one}[${part}]`, `new_${other}[${part}]`)}`,
  ];
}

export const normalizedPower: MethodScript<SpecOf<"normalizedPower">> = {
  jags,
  hazards: ({ initial, discountPrior }) => [
    "# At each discount the power prior is a gamma, and so normalized. One discount serves all intervals.",
    ...drawnFrom("discount", discountPrior),
    ...eachInterval(gammaLines("informative", initial, gainFrom("discount * "))),
  ],
};

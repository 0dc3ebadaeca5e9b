import type { HeterogeneitySpec, SpecOf } from "@priorwork/stats/schema";
import type { OneParameterKind } from "../arms";
import { DENSITIES, loop } from "../bugs";
import { eachInterval } from "../hazard-parts";
import { drawn, eachStudy } from "../jags-parts";
import { number } from "../syntax";
import type { MethodScript } from "./script";

function heterogeneityDensity({ family, scale }: HeterogeneitySpec): string {
  const precision = `1 / ${number(scale)}^2`;
  return `${family === "halfNormal" ? `dnorm(0, ${precision})` : `dt(0, ${precision}, 1)`} T(0, )`;
}

const MAP_MODELS: Record<OneParameterKind, string> = {
  binary: "cbind(events, n - events) ~ 1 | study, family = binomial",
  count: "events ~ 1 + offset(log(exposure)) | study, family = poisson",
  continuous: "cbind(estimate, se) ~ 1 | study, family = gaussian",
  effect: "cbind(estimate, se) ~ 1 | study, family = gaussian",
};

const RBEST_FAMILIES = { halfNormal: "HalfNormal", halfCauchy: "TruncCauchy" };

export const map: MethodScript<SpecOf<"map">> = {
  jags: ({ meanPrior, heterogeneityPrior }, analysis) => [
    ...drawn(analysis, "population", meanPrior),
    `heterogeneity ~ ${heterogeneityDensity(heterogeneityPrior)}`,
    ...eachStudy(analysis, "study[i]", ["study[i] ~ dnorm(population, 1 / heterogeneity^2)"]),
    "informative ~ dnorm(population, 1 / heterogeneity^2)",
  ],
  hazards: ({ meanPrior, heterogeneityPrior }) =>
    eachInterval([
      `population[j] ~ ${DENSITIES.normal(number(meanPrior.mean), number(meanPrior.sd))}`,
      `heterogeneity[j] ~ ${heterogeneityDensity(heterogeneityPrior)}`,
      ...loop("i", "length(past_events[, 1])", [
        "study[i, j] ~ dnorm(population[j], 1 / heterogeneity[j]^2)",
        "past_events[i, j] ~ dpois(exp(study[i, j]) * past_exposure[i, j])",
      ]),
      "predicted[j] ~ dnorm(population[j], 1 / heterogeneity[j]^2)",
      "informative[j] <- exp(predicted[j])",
    ]),
  rbest: ({ meanPrior, heterogeneityPrior: { family, scale } }, { endpoint }) => [
    "history$study <- seq_len(nrow(history))",
    "meta_analysis <- gMAP(",
    `  ${MAP_MODELS[endpoint]}, data = history,`,
    `  beta.prior = cbind(${number(meanPrior.mean)}, ${number(meanPrior.sd)}),`,
    `  tau.dist = "${RBEST_FAMILIES[family]}", tau.prior = cbind(0, ${number(scale)}), iter = 22000, thin = 4`,
    ")",
    "prior <- automixfit(meta_analysis, Nc = 1:6, k = 2)",
  ],
  isApproximate: true,
};

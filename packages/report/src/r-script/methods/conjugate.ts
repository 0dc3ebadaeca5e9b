// A stated prior, updated by whatever history the method counts, at any fixed discounts.
import type { SpecOf } from "@priorwork/stats/schema";
import { historyLines, type OneParameter } from "../arms";
import { eachInterval, type Gain, gainFrom, gammaLines } from "../hazard-parts";
import { drawn, eachStudy } from "../jags-parts";
import { mixture, UPDATES } from "../rbest-parts";
import { vector } from "../syntax";
import type { MethodScript } from "./script";

type Spec = SpecOf<"none" | "given" | "pooled" | "power">;

const startOf = (spec: Spec) => ("prior" in spec ? spec.prior : spec.initial);
const hasHistory = (analysis: OneParameter) => historyLines(analysis).length > 0;

/** The history's likelihoods, each raised to its discount, are together that of one study. */
function pooledFigures({ endpoint, borrowing }: OneParameter): [string, string] {
  if (endpoint === "binary") return ["sum(events)", "sum(n)"];
  if (endpoint === "count") return ["sum(events)", "sum(exposure)"];
  const times = "discount" in borrowing ? "discount * " : "";
  return [`weighted.mean(estimate, ${times}se^-2)`, `sum(${times}se^-2)^-0.5`];
}

const DISCOUNTED = {
  binary: {
    gain: "sum(discount * events), sum(discount * (n - events))",
    logScale: "lbeta(mix[2, ], mix[3, ])",
  },
  count: {
    gain: "sum(discount * events), sum(discount * exposure)",
    logScale: "lgamma(mix[2, ]) - mix[2, ] * log(mix[3, ])",
  },
};

function discountedLines(endpoint: keyof typeof DISCOUNTED, isMixture: boolean): string[] {
  const { gain, logScale } = DISCOUNTED[endpoint];
  const update = [
    "# postmix takes whole events only, so the discounted ones are added to the parameters.",
    `prior[2:3, ] <- prior[2:3, ] + with(history, c(${gain}))`,
  ];
  if (!isMixture) return update;
  return [
    `log_scale <- function(mix) ${logScale}`,
    "before <- log_scale(prior)",
    ...update,
    "fit <- log_scale(prior) - before",
    "prior[1, ] <- proportions(prior[1, ] * exp(fit - max(fit)))",
  ];
}

export const conjugate: MethodScript<Spec> = {
  jags: (spec, analysis) => [
    ...drawn(analysis, "informative", startOf(spec)),
    ...(hasHistory(analysis) ? eachStudy(analysis, "informative") : []),
  ],
  hazards(spec) {
    const after = (gain?: Gain) => eachInterval(gammaLines("informative", startOf(spec), gain));
    if (spec.method === "power")
      return [`discount <- ${vector([spec.discount].flat())}`, ...after(gainFrom("discount * "))];
    return after(spec.method === "pooled" ? gainFrom("") : undefined);
  },
  rbest(spec, analysis) {
    const { endpoint } = analysis;
    const start = `prior <- ${mixture(analysis, startOf(spec))}`;
    if (!hasHistory(analysis)) return [start];
    if (spec.method === "power" && (endpoint === "binary" || endpoint === "count"))
      return [start, ...discountedLines(endpoint, spec.initial.family === "mixture")];
    return [
      start,
      `prior <- with(history, postmix(prior, ${UPDATES[endpoint](...pooledFigures(analysis))}))`,
    ];
  },
};

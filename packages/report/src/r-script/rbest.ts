import { type PriorSpec, usesHistory } from "@priorwork/stats/schema";
import {
  type OneParameter,
  type OneParameterKind,
  borrowedArm,
  borrowedName,
  columnsOf,
  figuresOf,
  historyLines,
  number,
  standIns,
  weightLines,
} from "./syntax";

const CONSTRUCTORS = { beta: "mixbeta", gamma: "mixgamma", normal: "mixnorm" };

function mixture(analysis: OneParameter, spec: PriorSpec): string {
  const { family, weights, first, second } = columnsOf(
    spec.family === "flat" ? standIns(analysis).flat : spec,
  );
  const parts = weights.map(
    (weight, part) => `c(${[weight, first[part]!, second[part]!].map(number).join(", ")})`,
  );
  const listed = parts.length > 1 ? `\n  ${parts.join(",\n  ")}\n` : parts.join();
  return `${CONSTRUCTORS[family]}(${listed})`;
}

const UPDATES: Record<OneParameterKind, (outcome: string, size: string) => string> = {
  binary: (events, n) => `r = ${events}, n = ${n}`,
  count: (events, exposure) => `m = ${events} / ${exposure}, n = ${exposure}`,
  continuous: (estimate, se) => `m = ${estimate}, se = ${se}`,
  effect: (estimate, se) => `m = ${estimate}, se = ${se}`,
};

/** The history's likelihoods, each raised to its discount, are together that of one study. */
function pooledFigures({ endpoint, borrowing }: OneParameter): [string, string] {
  if (endpoint === "binary") return ["sum(events)", "sum(n)"];
  if (endpoint === "count") return ["sum(events)", "sum(exposure)"];
  const times = borrowing.method === "power" ? "discount * " : "";
  return [`weighted.mean(estimate, ${times}se^-2)`, `sum(${times}se^-2)^-0.5`];
}

const MAP_MODELS: Record<OneParameterKind, string> = {
  binary: "cbind(events, n - events) ~ 1 | study, family = binomial",
  count: "events ~ 1 + offset(log(exposure)) | study, family = poisson",
  continuous: "cbind(estimate, se) ~ 1 | study, family = gaussian",
  effect: "cbind(estimate, se) ~ 1 | study, family = gaussian",
};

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

function informativeLines(analysis: OneParameter): string[] {
  const { endpoint, borrowing } = analysis;
  const history = usesHistory(borrowing.method) ? historyLines(analysis) : [];
  if (borrowing.method === "map") {
    const { meanPrior, heterogeneityPrior } = borrowing;
    const family = heterogeneityPrior.family === "halfNormal" ? "HalfNormal" : "TruncCauchy";
    return [
      ...history,
      "history$study <- seq_len(nrow(history))",
      "meta_analysis <- gMAP(",
      `  ${MAP_MODELS[endpoint]}, data = history,`,
      `  beta.prior = cbind(${number(meanPrior.mean)}, ${number(meanPrior.sd)}),`,
      `  tau.dist = "${family}", tau.prior = cbind(0, ${number(heterogeneityPrior.scale)}), iter = 22000, thin = 4`,
      ")",
      "prior <- automixfit(meta_analysis, Nc = 1:6, k = 2)",
    ];
  }
  const start = `prior <- ${mixture(analysis, borrowing.method === "given" ? borrowing.prior : borrowing.initial)}`;
  if (history.length === 0) return [start];
  if (borrowing.method === "power" && (endpoint === "binary" || endpoint === "count"))
    return [...history, start, ...discountedLines(endpoint, borrowing.initial.family === "mixture")];
  return [
    ...history,
    start,
    `prior <- with(history, postmix(prior, ${UPDATES[endpoint](...pooledFigures(analysis))}))`,
  ];
}

/** Leaves draws of each parameter under its name. */
export function rbestLines(analysis: OneParameter): string[][] {
  const { endpoint, borrowing, treatmentPrior, current } = analysis;
  const draws = (name: string, prior: string, arm = current?.treatment) => {
    const [outcome = "", size = ""] = arm ? figuresOf(arm).map(number) : [];
    return `${name} <- rmix(${arm ? `postmix(${prior}, ${UPDATES[endpoint](outcome, size)})` : prior}, 1e6)`;
  };
  const own = borrowedArm(analysis);
  const name = borrowedName(analysis);
  return [
    ["set.seed(1)"],
    informativeLines(analysis),
    borrowing.robust
      ? [
          ...weightLines(analysis, ['centre <- summary(prior)[["mean"]]']),
          `vague <- ${mixture(analysis, borrowing.robust.vague)}`,
          "prior <- mixcombine(prior, vague, weight = c(weight, 1 - weight))",
        ]
      : [],
    [
      own ? draws(name, "prior", own) : `${name} <- rmix(prior, 1e6)`,
      ...(current?.treatment
        ? [`treatment_prior <- ${mixture(analysis, treatmentPrior!)}`, draws("treatment", "treatment_prior")]
        : []),
    ],
  ];
}

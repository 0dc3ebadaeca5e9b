import { type Posterior, type Result, usesHistory } from "@priorwork/stats/schema";
import type { ArmFigures, SurvivalAnalysis, SurvivalArm } from "@priorwork/stats/survival";
import { drawnFrom, loop, modelLines } from "./bugs";
import { type Compared, comparisonLines, probabilityRows, row, summaryRows } from "./comparison";
import { hazardLines } from "./hazards";
import { number, script, texts, vector } from "./syntax";

type Arm = Compared & Partial<Pick<ArmFigures, "medianTime" | "landmarks">>;

/** An arm's own summary is of survival at the first landmark. */
type CheckedSurvival = Pick<Result, "decision"> & {
  prior: Arm;
  control?: Arm;
  treatment?: Arm;
  effect?: Posterior;
  borrowing?: Result["borrowing"];
};

const ARMS = ["control", "treatment"] as const;
const FIELDS = ["events", "exposure"] as const;

function dataLines({ cuts, historical, current, borrowing }: SurvivalAnalysis): string[] {
  const past = (field: keyof SurvivalArm) =>
    `past_${field} = rbind(${historical.map((study) => `\n    ${vector(study[field])}`).join(",")}\n  )`;
  const own = ARMS.flatMap((arm) =>
    FIELDS.map((field) => `${arm}_${field} = ${current?.[arm] ? vector(current[arm][field]) : "numeric(K)"}`),
  );
  const entries = [...(usesHistory(borrowing.method) ? FIELDS.map(past) : []), ...own, "K = K"];
  return [
    "# Events and exposure in each interval. A historical study is a row, and an arm without data has zeros.",
    `edges <- c(${[0, ...cuts].map(number).join(", ")}, Inf)`,
    "K <- length(edges) - 1",
    `data <- list(\n  ${entries.join(",\n  ")}\n)`,
  ];
}

function weightLines({ borrowing, current }: SurvivalAnalysis): string[] {
  const weight = borrowing.robust?.informativeWeight;
  if (weight === undefined) return [];
  if (typeof weight === "number") return [`data$weight <- ${number(weight)}`];
  const odds = `log(${number(weight.priorOdds ?? 1)})`;
  if (!current?.control) return [`data$weight <- plogis(${odds})`];
  return [
    "# The self-adapting weight: the likelihood at the informative part's means, against that with every hazard moved.",
    'before <- replace(data, grep("^(control|treatment|all)_", names(data)), list(numeric(K)))',
    'centre <- colMeans(sample_from(c(before, weight = 1), "informative"))',
    "log_likelihood <- function(move) with(data, sum(dpois(control_events, (centre + move) * control_exposure, log = TRUE)))",
    `moves <- c(-1, 1) * ${number(weight.delta)}`,
    `data$weight <- plogis(${odds} + log_likelihood(0) - max(sapply(moves[min(centre) + moves > 0], log_likelihood)))`,
  ];
}

const READING = [
  'hazards <- draws[, startsWith(colnames(draws), "hazard"), drop = FALSE]',
  "widths <- function(until) diff(pmin(edges, until))",
  "survival <- function(hazards, until) drop(exp(-hazards %*% widths(until)))",
  "restricted_mean <- function(hazards, until) rowSums(sapply(1:K, function(j) {",
  "  width <- widths(until)[j]",
  "  survival(hazards, min(edges[j], until)) * ifelse(hazards[, j] > 0, -expm1(-hazards[, j] * width) / hazards[, j], width)",
  "}))",
  "median_time <- function(hazards) rowSums(sapply(1:K, function(j) {",
  "  left <- log(2) + log(survival(hazards, edges[j]))",
  "  ifelse(left > 0, pmin(left / hazards[, j], edges[j + 1] - edges[j]), 0)",
  "}))",
];

function armRows({ landmarks, level }: SurvivalAnalysis, name: string, hazards: string, arm?: Arm): string[] {
  if (!arm) return [];
  const at = (label: string, call: string, time: number, figures?: Compared) =>
    summaryRows(
      `${name} ${label} ${number(time)},`,
      `${call}(${hazards}, ${number(time)})`,
      figures,
      level,
      false,
    );
  const { median, monteCarloError } = arm.medianTime ?? {};
  return [
    ...(arm.landmarks?.map(({ time }) => time) ?? landmarks).flatMap((time, index) => {
      const own = arm.landmarks?.[index];
      return [
        ...at("survival at", "survival", time, own?.survival ?? (index === 0 ? arm : undefined)),
        ...at("restricted mean to", "restricted_mean", time, own?.restrictedMean),
      ];
    }),
    ...row(`${name} median time`, median, `median_time(${hazards}), median`, monteCarloError?.median),
  ];
}

/** Fits a piecewise exponential model again, from each study's and arm's events and exposure. */
export function survivalScript(
  analysis: SurvivalAnalysis,
  figures: CheckedSurvival,
  heading: string,
): string {
  const { borrowing, effectPrior, current = {}, thresholds, level } = analysis;
  const hasData = Boolean(current.control ?? current.treatment);
  const { informativeWeight, discount, precision } = (hasData && figures.borrowing) || {};
  const model = [
    ...hazardLines(borrowing),
    ...(current.treatment
      ? [...drawnFrom("log_ratio", effectPrior!), "effect <- exp(log_ratio)"]
      : ["effect <- 1"]),
    ...loop("j", "K", [
      "control_events[j] ~ dpois(hazard[j] * control_exposure[j])",
      "treatment_events[j] ~ dpois(hazard[j] * effect * treatment_exposure[j])",
    ]),
  ];
  const shared = Object.entries({
    is_informative: row("informative weight", informativeWeight, 'draws[, "is_informative"] == 1, mean'),
    // With a robust part these are reported given the informative one, which the draws are not.
    discount: borrowing.robust ? [] : summaryRows("discount", 'draws[, "discount"]', discount, level, false),
    precision: borrowing.robust
      ? []
      : summaryRows("precision", 'draws[, "precision"]', precision, level, false),
  }).filter(([, rows]) => rows.length > 0);
  return script(heading, "JAGS", [
    dataLines(analysis),
    ...modelLines(model, 25_000),
    [
      ...(borrowing.robust ? ["data$all_events <- data$control_events + data$treatment_events"] : []),
      ...weightLines(analysis),
    ],
    [
      `draws <- sample_from(data, ${texts(["hazard", "effect", ...shared.map(([name]) => name)])})`,
      'effect <- draws[, "effect"]',
      ...READING,
    ],
    comparisonLines([
      ...summaryRows("hazard ratio", "effect", figures.effect, level, false),
      ...probabilityRows("effect", thresholds, figures.effect, figures.decision),
      ...armRows(analysis, hasData ? "control" : "prior", "hazards", figures.control ?? figures.prior),
      ...armRows(analysis, "treatment", "hazards * effect", figures.treatment),
      ...shared.flatMap(([, rows]) => rows),
    ]),
  ]);
}

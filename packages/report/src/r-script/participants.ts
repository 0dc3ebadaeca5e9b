import type { Covariate, RegressionAnalysis } from "@priorwork/stats/regression";
import { discountOn } from "@priorwork/stats/schema";
import { number, text, texts, vector } from "./syntax";

/** The files that a script reads: the current trial's, then each historical study's. */
export const dataFileNames = (studies: number): string[] => [
  "current.csv",
  ...Array.from({ length: studies }, (_, index) => `historical-${index + 1}.csv`),
];

export const POPULATION = "population.csv";

const covariateList = (covariates: Covariate[]) =>
  `list(${covariates
    .map(({ column, type, reference }) => {
      const stated = [
        `column = ${text(column)}`,
        ...(type ? [`type = "${type}"`] : []),
        ...(reference === undefined ? [] : [`reference = ${text(String(reference))}`]),
      ];
      return `\n  list(${stated.join(", ")})`;
    })
    .join(",")}${covariates.length > 0 ? "\n" : ""})`;

const coded = (column: string, zero: (string | number)[], one: (string | number)[]) =>
  `coded(cells(${text(column)}), ${texts(zero)}, ${texts(one)})`;

/** Sets `people`: each participant's study (0 for the current trial), arm, outcome and time; and `cells`, for the rest. */
export function readingLines({ regression }: RegressionAnalysis, studies: number): string[][] {
  const { outcome, treatment, covariates, weighting } = regression;
  const clock = regression.time ?? regression.exposure;
  const numbers = (column: string) => `as.numeric(cells(${text(column)}))`;
  const { column, event, nonEvent = [] } = outcome!;
  return [
    [
      "# This script holds no participant's data. It reads these files from the working folder. Each has a header,",
      "# a row for each participant, and the columns named below. An empty cell is missing.",
      `files <- ${texts(dataFileNames(studies))}`,
      'if (!all(file.exists(files))) stop("Put these beside the script: ", toString(files[!file.exists(files)]))',
      'read <- function(file) read.csv(file, header = FALSE, colClasses = "character", na.strings = "", encoding = "UTF-8")',
      "tables <- lapply(files, read)",
      "# A leading apostrophe keeps a spreadsheet from taking a cell for a formula, and is no part of the value.",
      `plain <- function(x) sub("^'", "", x)`,
      "study_of <- function(from) rep(seq_along(from) - 1, sapply(from, nrow) - 1)",
      "cells <- function(column, from = tables) unlist(lapply(from, function(table) {",
      "  found <- match(column, plain(unlist(table[1, ])))",
      '  if (is.na(found)) stop("A file lacks the column ", column)',
      "  plain(table[-1, found])",
      "}))",
      "coded <- function(x, zero, one) ifelse(x %in% one, 1, ifelse(x %in% zero, 0, NA))",
      "people <- data.frame(",
      "  study = study_of(tables),",
      `  treated = ${coded(treatment.column, treatment.control, treatment.treatment)},`,
      `  y = ${event ? coded(column, nonEvent, event) : numbers(column)},`,
      `  time = ${clock === undefined ? 1 : numbers(clock)}`,
      ")",
      "is_current <- people$study == 0",
      `covariates <- ${covariateList(covariates)}`,
      ...(weighting ? [`weighting_covariates <- ${covariateList(weighting.covariates)}`] : []),
    ],
    [
      "# Each term is centred on the current trial. Its unit is the trial's standard deviation, or the gap between two values.",
      "has_all <- function(covariates, from) Reduce(`&`, lapply(covariates, function(own) !is.na(cells(own$column, from))), TRUE)",
      "terms_of <- function(covariates, from, rows) {",
      "  own <- study_of(from)[rows] == 0",
      "  x <- matrix(0, sum(rows), 0)",
      "  for (covariate in covariates) {",
      "    values <- cells(covariate$column, from)[rows]",
      "    numbers <- suppressWarnings(as.numeric(values))",
      '    if (identical(covariate$type, "category") || !is.null(covariate$reference) || anyNA(numbers)) {',
      '      levels <- unique(values[order(numbers, values, method = "radix")])',
      "      reference <- c(covariate$reference, levels[which.max(table(factor(values[own], levels)))])[1]",
      "      levels <- setdiff(levels, reference)",
      '      added <- structure(outer(values, levels, "==") + 0, dimnames = list(NULL, paste0(covariate$column, ": ", levels)))',
      "    } else added <- matrix(numbers, dimnames = list(NULL, covariate$column))",
      "    x <- cbind(x, added)",
      "  }",
      "  unit <- function(term) {",
      "    if (length(unique(term[own])) > 1) term <- term[own]",
      "    if (length(unique(term)) == 2) diff(range(term)) else sd(term)",
      "  }",
      "  scale(x, colMeans(x[own, , drop = FALSE]), vapply(seq_len(ncol(x)), function(j) unit(x[, j]), 0))",
      "}",
    ],
  ];
}

function propensityLines({ trim }: NonNullable<RegressionAnalysis["regression"]["weighting"]>): string[] {
  const kept =
    trim === "range" ? "range(score[own])" : trim === "none" ? "0:1" : vector([trim.min, trim.max]);
  return [
    "# Each historical control's weight is its odds of being in the current trial, at the mode of a logistic model.",
    `# ${POPULATION}, if it is there, holds whom the history is weighted to: everyone whose baseline was passed on.`,
    `pool <- if (file.exists("${POPULATION}")) c(list(read("${POPULATION}")), tables[-1]) else tables`,
    "in_trial <- study_of(pool) == 0",
    "weighed <- c(in_trial[in_trial], is_wanted[!is_current]) & has_all(weighting_covariates, pool)",
    "own <- in_trial[weighed]",
    "z <- cbind(1, terms_of(weighting_covariates, pool, weighed))",
    "penalty <- diag(c(10, rep(2.5, ncol(z) - 1))^-2)",
    "loss <- function(b) sum(penalty %*% b^2) / 2 - sum(plogis((2 * own - 1) * z %*% b, log.p = TRUE))",
    "slope <- function(b) drop(penalty %*% b - crossprod(z, own - plogis(z %*% b)))",
    'best <- optim(numeric(ncol(z)), loss, slope, method = "BFGS", control = list(reltol = 1e-15, maxit = 10000))',
    "score <- plogis(drop(z %*% best$par))",
    `kept <- ${kept}`,
    "odds <- ifelse(score >= kept[1] & score <= kept[2], score / (1 - score), 0)[!own]",
    "kish <- function(w) sum(w)^2 / sum(w^2)",
    "weight[!is_current] <- replace(numeric(sum(!is_current)), weighed[!in_trial], odds * kish(odds) / sum(odds))",
    "is_used <- is_used & weight > 0",
    "# Those with outcomes can have a smaller Kish size than their weights' sum.",
    "past <- is_used & !is_current",
    "weight[past] <- weight[past] * min(kish(weight[past]) / sum(weight[past]), 1)",
  ];
}

/** Leaves in `people` those who are analysed, with the power `w` on each one's likelihood, and their terms in `x`. */
export function selectionLines({ regression, borrowing }: RegressionAnalysis, studies: number): string[][] {
  const discounts = Array.from({ length: studies }, (_, index) => discountOn(borrowing, index));
  return [
    [
      `discount <- c(${[1, ...discounts].map(number).join(", ")})[people$study + 1]`,
      `is_wanted <- is_current | people$treated %in% ${regression.historicalArms === "both" ? "0:1" : "0"}`,
      "is_used <- is_wanted & complete.cases(people) & has_all(covariates, tables) & discount > 0",
      "weight <- rep(1, nrow(people))",
    ],
    regression.weighting ? propensityLines(regression.weighting) : [],
    [
      "x <- terms_of(covariates, tables, is_used)",
      "people <- cbind(people, w = discount * weight)[is_used, ]",
      "trial <- people$study == 0",
    ],
  ];
}

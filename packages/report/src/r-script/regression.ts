import type {
  RegressionAnalysis,
  RegressionEndpoint,
  RegressionInference,
} from "@priorwork/stats/regression";
import type { Inference } from "@priorwork/stats/schema";
import { DENSITIES, loop, modelLines, precisionLines } from "./bugs";
import { comparisonLines, CONTRASTS, probabilityRows, row, summaryRows } from "./comparison";
import { readingLines, selectionLines } from "./participants";
import { number, script, text, texts } from "./syntax";

/** What a script checks: the target effect, and whatever else was kept. */
type CheckedRegression = Inference & Partial<Omit<RegressionInference, keyof Inference>>;

type Family = {
  /** Each row's, less what no parameter changes. `eta` has the terms, the treatment and the baseline at the row's end. */
  logLikelihood: string;
  /** Of the baselines' prior. */
  centre: string;
  /** From a linear predictor to what is averaged over the trial. */
  response: string;
};

const RATES = "log((sum(people$y[trial]) + 0.5) / sum(people$time[trial]))";
const FAMILIES: Record<RegressionEndpoint, Family> = {
  binary: { logLikelihood: "y * eta - log(1 + pow(exp(1), eta))", centre: "0", response: "plogis(eta)" },
  continuous: {
    logLikelihood: "-log_sigma - pow(y - eta, 2) / (2 * exp(2 * log_sigma))",
    centre: "mean(people$y[trial])",
    response: "eta",
  },
  count: { logLikelihood: "y * eta - time * pow(exp(1), eta)", centre: RATES, response: "exp(eta)" },
  timeToEvent: {
    logLikelihood: "y * eta - accrued * pow(exp(1), shift)",
    centre: RATES,
    response: "exp(-exp(eta))",
  },
};

/** `ends` marks the baseline that applies to each row. Under a commensurate prior the history's come after the trial's. */
function dataLines({ endpoint, cuts = [] }: RegressionAnalysis, isApart: boolean): string[] {
  const isTimed = endpoint === "timeToEvent";
  const apart = (name: string) => (isApart ? `cbind(${name} * trial, ${name} * !trial)` : name);
  return [
    ...(isTimed
      ? [
          `edges <- c(${[0, ...cuts].map(number).join(", ")}, Inf)`,
          "time_in <- function(until) pmax(t(t(outer(until, edges[-1], pmin)) - head(edges, -1)), 0)",
          "spent <- time_in(people$time)",
          'ends <- outer(pmax(findInterval(people$time, edges, left.open = TRUE), 1), seq_len(ncol(spent)), "==") + 0',
        ]
      : ["ends <- matrix(1, nrow(people))"]),
    "data <- list(",
    `  X = cbind(people$treated, x), y = people$y, w = people$w, ends = ${apart("ends")}, K = ncol(ends), zero = 0,`,
    ...(isTimed ? [`  spent = ${apart("spent")},`] : endpoint === "count" ? ["  time = people$time,"] : []),
    `  centre = ${FAMILIES[endpoint].centre}, unit = ${endpoint === "continuous" ? "sd(people$y[trial])" : 1}`,
    ")",
  ];
}

function modelOf(analysis: RegressionAnalysis, isApart: boolean): string[] {
  const { endpoint, regression, borrowing, effectPrior } = analysis;
  // JAGS takes a matrix of one column for a vector.
  const byBaselines = isApart || analysis.cuts?.length ? "%*%" : "*";
  const inUnits = (sd: number) => `(${number(sd)} * unit)`;
  const baseline = DENSITIES.normal("centre", inUnits(regression.interceptSd));
  return [
    ...(isApart && borrowing.method === "commensurate"
      ? [
          ...precisionLines(borrowing.precision),
          ...loop("k", "K", [
            `baselines[K + k] ~ ${baseline}`,
            "discrepancy[k] ~ dnorm(0, precision)",
            "baselines[k] <- baselines[K + k] + discrepancy[k]",
          ]),
        ]
      : loop("k", "K", [`baselines[k] ~ ${baseline}`])),
    `b[1] ~ ${effectPrior ? DENSITIES.normal(number(effectPrior.mean), number(effectPrior.sd)) : DENSITIES.normal("0", inUnits(10))}`,
    `for (j in 2:length(X[1, ])) { b[j] ~ ${DENSITIES.normal("0", inUnits(regression.coefficientSd))} }`,
    ...(endpoint === "continuous" ? ["log_sigma ~ dnorm(log(unit), 1 / 10^2)"] : []),
    `shift <- X ${regression.covariates.length > 0 ? "%*%" : "*"} b`,
    `eta <- ends ${byBaselines} baselines + shift`,
    ...(endpoint === "timeToEvent" ? [`accrued <- spent ${byBaselines} pow(exp(1), baselines)`] : []),
    "# JAGS has no weights, so the whole log likelihood enters as the probability of one Poisson zero.",
    `zero ~ dpois(1e7 - inprod(w, ${FAMILIES[endpoint].logLikelihood}))`,
  ];
}

function effectLines({ endpoint, regression, contrast, landmark }: RegressionAnalysis): string[] {
  const isTimed = endpoint === "timeToEvent";
  const until = landmark === undefined ? "max(people$time[trial])" : number(landmark);
  return [
    `draws <- sample_from(data, ${texts(["b", "baselines", ...(endpoint === "continuous" ? ["log_sigma"] : [])])})`,
    'node <- function(name) draws[, sub("\\\\[.*", "", colnames(draws)) == name, drop = FALSE]',
    'b <- node("b")',
    'baselines <- node("baselines")[, seq_len(data$K), drop = FALSE]',
    "slopes <- structure(b[, -1, drop = FALSE], dimnames = list(NULL, colnames(x)))",
    'coefficients <- sweep(slopes, 2, attr(x, "scaled:scale"), "/")',
    `baseline <- ${isTimed ? `log(drop(exp(baselines) %*% t(time_in(${until}))))` : "baselines[, 1]"}`,
    "# The mean over the current trial's participants, were they all in one arm.",
    "standardized <- function(shift) {",
    "  total <- 0",
    "  for (i in which(trial)) {",
    "    eta <- baseline + shift + drop(slopes %*% x[i, ])",
    `    total <- total + ${FAMILIES[endpoint].response}`,
    "  }",
    "  total / sum(trial)",
    "}",
    "control <- standardized(0)",
    "treatment <- standardized(b[, 1])",
    `conditional <- ${endpoint === "continuous" ? "b[, 1]" : "exp(b[, 1])"}`,
    `marginal <- ${isTimed && contrast === "ratio" ? "log(treatment) / log(control)" : CONTRASTS[contrast]}`,
    `effect <- ${regression.target}`,
  ];
}

function rowsOf(
  { endpoint, regression, contrast, level, thresholds }: RegressionAnalysis,
  figures: CheckedRegression,
) {
  const effect = (name: "conditional" | "marginal", isDifference: boolean) =>
    summaryRows(name, name, name === regression.target ? figures.effect : figures[name], level, isDifference);
  return [
    ...effect("conditional", endpoint === "continuous"),
    ...effect("marginal", contrast === "difference"),
    ...probabilityRows("effect", thresholds, figures.effect, figures.decision),
    ...summaryRows("control", "control", figures.control, level),
    ...summaryRows("treatment", "treatment", figures.treatment, level),
    ...(figures.coefficients ?? []).slice(1).flatMap(({ column, level: code, median, monteCarloError }) => {
      const name = code === undefined ? column : `${column}: ${code}`;
      return row(
        `coefficient of ${name}`,
        median,
        `coefficients[, ${text(name)}], median`,
        monteCarloError.median,
      );
    }),
    ...summaryRows("residual sd", 'exp(node("log_sigma"))', figures.residualSd, level, false),
  ];
}

/** Fits a regression again, with any propensity weights, from the data files that `dataFileNames` names. */
export function regressionScript(
  analysis: RegressionAnalysis,
  studies: number,
  figures: CheckedRegression,
  heading: string,
): string {
  const isApart = analysis.borrowing.method === "commensurate";
  return script(heading, "JAGS", [
    ...readingLines(analysis, studies),
    ...selectionLines(analysis, studies),
    dataLines(analysis, isApart),
    ...modelLines(modelOf(analysis, isApart), 5000),
    effectLines(analysis),
    comparisonLines(rowsOf(analysis, figures)),
  ]);
}

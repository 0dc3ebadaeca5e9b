import {
  capitalize,
  formatInterval,
  formatStatedPercent,
  priorInWords,
  summaryFormat,
} from "@priorwork/domain/wording";
import {
  FAMILIES,
  type RegressionAnalysis,
  type RegressionResult,
  type Sampled,
  type Sampling,
  type TermName,
  type Weighting,
  type WeightingResult,
} from "@priorwork/stats/regression";
import { type ContrastName, formatFigure } from "@priorwork/stats/schema";
import { paragraphs, table } from "../plain-text";
import { printable } from "../printable";
import { probabilities } from "../run/describe-result";

const WORDS = {
  binary: { model: "Logistic", arm: "risk", difference: "risk difference", ratio: "risk ratio" },
  continuous: { model: "Linear", arm: "mean", difference: "mean difference", ratio: "" },
  count: { model: "Poisson", arm: "rate", difference: "rate difference", ratio: "rate ratio" },
  timeToEvent: {
    model: "Piecewise exponential",
    arm: "survival",
    difference: "survival difference",
    ratio: "hazard ratio",
  },
};
const ALONE = "  without borrowing";

function effectName(model: RegressionAnalysis, kind: "marginal" | "conditional"): string {
  const { endpoint, landmark } = model;
  const contrast: ContrastName = kind === "marginal" ? model.contrast : FAMILIES[endpoint].conditional;
  const name = contrast === "oddsRatio" ? "odds ratio" : WORDS[endpoint][contrast];
  if (kind === "conditional" || landmark === undefined) return `${kind} ${name}`;
  return `${kind} ${contrast === "ratio" ? "cumulative " : ""}${name} at ${landmark}`;
}

const termName = ({ column, level }: TermName) => (level === undefined ? column : `${column} = ${level}`);

function borrowingInWords({ model: { borrowing, regression }, borrowing: report }: RegressionResult): string {
  const whom = regression.historicalArms === "both" ? "both historical arms" : "the historical controls";
  if (borrowing.method === "none") return "Nothing is borrowed.";
  if (borrowing.method === "power")
    return (
      `A power prior borrows ${whom}${regression.weighting ? ", weighted by propensity," : ""} at a discount of ` +
      `${[borrowing.discount].flat().join(", ")}: the weight of ${formatFigure(report.participants)} participants.`
    );
  const { precision } = borrowing;
  const stated = typeof precision === "number" ? precision : priorInWords(precision);
  return `A commensurate prior with precision ${stated} ties the baseline to that of ${whom}. The slopes are shared.`;
}

function modelInWords(result: RegressionResult): string[] {
  const { endpoint, regression } = result.model;
  const columns = [regression.treatment, ...regression.covariates].map(({ column }) => column);
  return [
    `${WORDS[endpoint].model} regression of ${regression.outcome?.column} on ${columns.join(", ")}.`,
    borrowingInWords(result),
    `The target is the ${effectName(result.model, regression.target)}. Marginal figures are standardized to the current trial.`,
  ];
}

function summaries(title: string, level: number, rows: [string, Sampled | undefined][]): string[] {
  return table([
    [title, "Mean", "SD", "Median", `${formatStatedPercent(level)} interval`, "Median's MC error"],
    ...rows.flatMap(([name, summary]) => {
      if (!summary) return [];
      const figures = [summary.mean, summary.sd, summary.median].map(summaryFormat(summary));
      return [[name, ...figures, formatInterval(summary), formatFigure(summary.monteCarloError.median, 2)]];
    }),
  ]);
}

function estimates(result: RegressionResult): string[] {
  const { model, noBorrowing } = result;
  const arm = WORDS[model.endpoint].arm + (model.landmark === undefined ? "" : ` at ${model.landmark}`);
  const { target } = model.regression;
  const other = target === "marginal" ? "conditional" : "marginal";
  return summaries("", model.level, [
    [`Control ${arm}`, result.control],
    [ALONE, noBorrowing?.control],
    [`Treatment ${arm}`, result.treatment],
    [`${capitalize(effectName(model, target))} (target)`, result.effect],
    [ALONE, noBorrowing?.effect],
    [capitalize(effectName(model, other)), result[other]],
    [ALONE, noBorrowing?.[other]],
  ]);
}

function parameters({ model, coefficients, baseline, residualSd, borrowing }: RegressionResult): string[] {
  const numbered = (name: string, list: Sampled[] = []) =>
    list.map((each, k): [string, Sampled] => [list.length > 1 ? `${name}, interval ${k + 1}` : name, each]);
  return summaries("On the link scale", model.level, [
    ...coefficients.map((each): [string, Sampled] => [
      termName(each) + (each.reference === undefined ? "" : ` against ${each.reference}`),
      each,
    ]),
    ...numbered("Baseline", baseline),
    ...numbered("Current minus historical", borrowing.discrepancy),
    ["Precision", borrowing.precision],
    ["Residual SD", residualSd],
  ]);
}

const samplingInWords = (fit: string, { converged, draws, effectiveDraws, paretoK }: Sampling) =>
  `${fit} ${converged ? "converged" : "has NOT converged"}: ${Math.floor(effectiveDraws)} effective draws of ${draws}, ` +
  `Pareto k ${formatFigure(paretoK, 2)}.`;

function findings({ conflict, sampling, noBorrowing, biasAllowance }: RegressionResult): string[] {
  return [
    biasAllowance &&
      (biasAllowance.shift === null
        ? "No bias in the history would change the decision."
        : `The decision changes if the true control is ${formatFigure(biasAllowance.control)}, a shift of ${formatFigure(biasAllowance.shift)} on the link scale.`),
    conflict &&
      `Equal baselines, given the covariates: likelihood ratio ${formatFigure(conflict.statistic)}, p = ${formatFigure(conflict.p, 2)}.`,
    samplingInWords("The fit", sampling),
    noBorrowing && samplingInWords("The fit without borrowing", noBorrowing.sampling),
  ].filter((line) => line !== undefined);
}

function weightingInWords({ controls, trimmed, kept, effectiveSize, largest, balance }: Weighting): string[] {
  return [
    `Of ${controls} historical controls, ${trimmed} are trimmed for scores outside ${formatFigure(kept.min)} to ${formatFigure(kept.max)}. ` +
      `The rest have an effective size of ${formatFigure(effectiveSize)}, and the largest weight is ${formatFigure(largest)}.`,
    ...table([
      ["Balance", "Current", "Historical", "Weighted", "Std. difference before", "After"],
      ...balance.map((line) => [
        termName(line),
        ...[line.current, line.historical, line.weighted].map((mean) => formatFigure(mean)),
        ...[line.before, line.after].map((difference) => formatFigure(difference, 2)),
      ]),
    ]),
  ];
}

/** A result as plain text. `names` are those of the current file and the historical ones. */
export function describeRegression(
  result: RegressionResult | WeightingResult,
  names: string[],
  reading: string[],
): string {
  const { model, rows, weighting, warnings, notes } = result;
  const accounts = table([
    ["Rows", "Given", "Other arm", "Incomplete", "No weight", "Used"],
    ...[rows.current, ...rows.historical].map(({ given, otherArm, incomplete, unweighted, used }, index) => [
      names[index]!,
      ...[given, otherArm, incomplete, unweighted, used].map(String),
    ]),
  ]);
  const target = effectName(model, model.regression.target);
  const fitted =
    "effect" in result
      ? [
          modelInWords(result),
          estimates(result),
          probabilities(
            result,
            ({ above, below }) => `${target} ${above === undefined ? `< ${below}` : `> ${above}`}`,
          ),
          parameters(result),
          findings(result),
        ]
      : [["No outcome is named, so these are the propensity weights alone."]];
  const sections = [
    ...fitted,
    weighting ? weightingInWords(weighting) : [],
    accounts,
    warnings.map(({ message }) => `Warning. ${message}`),
    [...reading, ...new Set(notes.map(({ reason }) => `A figure is not shown. ${reason}`))].map(
      (note) => `Note. ${note}`,
    ),
  ];
  return paragraphs(sections.map((lines) => lines.map((line) => printable([line]).trimEnd())));
}

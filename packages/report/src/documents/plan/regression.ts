import { accountFor } from "@priorwork/domain/methods/accounts";
import { sourceNames } from "@priorwork/domain/plan";
import {
  armScale,
  baselineName,
  type CovariateModel,
  covariateNames,
  type Display,
  effectScale,
  isAdjusted,
  MISSING_RULES,
  regressionAssumptions,
  regressionName,
  rowsGrid,
  targetInWords,
  trimInWords,
} from "@priorwork/domain/wording";
import type { PlannedCovariate } from "@priorwork/stats/schema";
import { bullets, callout, formula, math, paragraph, section, strong, table, tex, text } from "../../model";
import { cite } from "../shared/citations";
import { weightingBlocks } from "../shared/covariates";
import { cautions } from "../shared/priors";
import { passageBlocks } from "../shared/prose";
import { cutsParagraph } from "../shared/survival";
import { columns, displayOf, gridTable, isSingleArm } from "../shared/words";
import type { PlanSnapshot, Version } from "../snapshot";

const SHIFT = tex`\beta z_i + \gamma^{T} x_i`;

/** `mean` is what a participant is expected to have in the arm z. */
const FAMILIES = {
  binary: {
    outcome: text`an outcome ${math`y_i`} of 1 or 0`,
    likelihood:
      tex`y_i \sim \operatorname{Bernoulli}(p_i), \qquad \log \frac{p_i}{1 - p_i} = \alpha + ` + SHIFT,
    mean: tex`\frac{1}{1 + \exp(-\alpha - \beta z - \gamma^{T} x_i)}`,
  },
  continuous: {
    outcome: text`an outcome ${math`y_i`}`,
    likelihood: tex`y_i \sim \operatorname{N}(\alpha + ` + SHIFT + tex`, \sigma^2)`,
    mean: tex`(\alpha + \beta z + \gamma^{T} x_i)`,
  },
  count: {
    outcome: text`${math`y_i`} events in an exposure ${math`E_i`}`,
    likelihood:
      tex`y_i \sim \operatorname{Poisson}(\lambda_i E_i), \qquad \log \lambda_i = \alpha + ` + SHIFT,
    mean: tex`\exp(\alpha + \beta z + \gamma^{T} x_i)`,
  },
  timeToEvent: {
    outcome: text`a hazard ${math`\lambda_{ik}`} that is constant within each interval ${math`k`} of follow-up`,
    likelihood: tex`\log \lambda_{ik} = \alpha_k + ` + SHIFT,
    mean: tex`\exp\left(-\sum_{k} t_k \exp(\alpha_k + \beta z + \gamma^{T} x_i)\right)`,
  },
};

const familyOf = ({ endpoint }: Display) => FAMILIES[endpoint === "effect" ? "continuous" : endpoint];

function characteristicsTable({ regression: { covariates, weighting } }: CovariateModel) {
  const weighed = weighting?.covariates ?? [];
  const all = [...new Map([...weighed, ...covariates].map((each) => [each.column, each])).values()];
  const isIn = (list: PlannedCovariate[], name: string) =>
    list.some(({ column }) => column === name) ? "Yes" : "No";
  return table({
    caption: "Baseline characteristics",
    columns: columns("Characteristic", "Enters as", "Adjusted for", "Weighted on"),
    rows: all.map(({ column, type, reference }) => [
      column,
      type === "number" ? "A number" : `Categories, against ${reference ?? "the current trial's commonest"}`,
      isIn(covariates, column),
      isIn(weighed, column),
    ]),
  });
}

function effectsSection(model: CovariateModel, display: Display) {
  const isTimed = display.endpoint === "timeToEvent";
  const marginal = {
    difference: tex`m_1 - m_0`,
    ratio: isTimed ? tex`\frac{\log m_1}{\log m_0}` : tex`m_1 / m_0`,
    oddsRatio: tex`\frac{m_1 (1 - m_0)}{m_0 (1 - m_1)}`,
  };
  return section(
    "Conditional and marginal effects",
    paragraph(text`The conditional ${effectScale("conditional", display).name} is
      ${display.endpoint === "continuous" ? math`\beta` : math`\exp(\beta)`}. The marginal
      ${effectScale("marginal", display, model).name}, ${math`\Delta`}, compares the ${armScale(display, model).name}
      ${math`m_z`} of the current trial's ${math`n`} analysed participants, were they all in arm ${math`z`}. Their
      characteristics are taken as fixed${isTimed && text`, and ${math`t_k`} is the time in interval ${math`k`} before the landmark`}:`),
    formula(
      tex`m_z = \frac{1}{n} \sum_{i=1}^{n} ` +
        familyOf(display).mean +
        tex`, \qquad \Delta = ` +
        marginal[display.contrast],
      "contrast",
    ),
    paragraph(strong(targetInWords(model, display)), " Both are reported."),
  );
}

function borrowingBlocks({ borrowing, regression }: CovariateModel, measure: Display) {
  const who = regression.historicalArms === "both" ? "participant of either arm" : "control";
  const words = { regression, measure, who, baseline: baselineName(measure) };
  return passageBlocks(accountFor(borrowing.method).inRegression?.(borrowing, words) ?? []);
}

/** The statistical model of a plan with covariates. */
export function regressionSection(version: Version, model: CovariateModel) {
  const display = displayOf(version);
  const { outcome, likelihood } = familyOf(display);
  const { covariates, whenMissing } = model.regression;
  return section(
    "Statistical model",
    section(
      "Likelihood",
      paragraph(text`The model is a ${regressionName(display)} on participants' records. Participant ${math`i`} has
        ${outcome}, an arm ${math`z_i`} that is 1 for treatment and 0 for control, and covariates ${math`x_i`}, which are
        centred on the current trial${covariates.length === 0 && ". This plan adjusts for none"}:`),
      formula(likelihood, "likelihood"),
      characteristicsTable(model),
      paragraph(
        `If a value is missing, ${MISSING_RULES[whenMissing]}. Nothing is imputed, and the report accounts for every participant.`,
      ),
      isSingleArm(version) &&
        paragraph(
          "This trial enrols no controls, so any difference from the history that the covariates do not explain is counted as the effect.",
        ),
    ),
    display.endpoint === "timeToEvent" && section("Cut points", paragraph(cutsParagraph(model, display))),
    effectsSection(model, display),
    section("Borrowing", borrowingBlocks(model, display)),
    section("Assumptions", bullets(regressionAssumptions(model, display))),
  );
}

function balanceBlocks({ version, weights }: PlanSnapshot) {
  if (!weights)
    return [
      paragraph(
        "No baseline columns of the current trial had been passed on when this version was saved, so overlap and balance are left to the report.",
      ),
    ];
  if (weights.reason !== undefined)
    return [callout("warning", `No weights could be computed on “${weights.cut}”`, weights.reason)];
  const { weighting, rows, warnings } = weights.weights;
  return [
    paragraph(
      `The figures below come from the baseline columns of the data cut “${weights.cut}”, with no outcome or arm, as they stood when this version was saved. The final weights are computed on the cut that is analysed.`,
    ),
    ...cautions({ warnings }),
    ...weightingBlocks(weighting),
    gridTable(rowsGrid(rows, sourceNames(version.plan, version.context)), () => "Who enters the weighting"),
  ];
}

export function weightsSection(snapshot: PlanSnapshot) {
  const { model } = snapshot.version.plan;
  const weighting = isAdjusted(model) && model.regression.weighting;
  if (!weighting) return undefined;
  return section(
    "Propensity weights",
    paragraph(text`The propensity score ${math`e_i`} ${cite("rosenbaum")} is the probability that participant
      ${math`i`} is in the current trial and not a historical control, given ${covariateNames(weighting.covariates)}. It
      comes from a weakly penalized logistic regression. Each historical control is weighted by its odds
      ${math`o_i`}, scaled so that the weights sum to their Kish effective size:`),
    formula(tex`o_i = \frac{e_i}{1 - e_i}, \qquad w_i = o_i \, \frac{\sum_j o_j}{\sum_j o_j^2}`, "weights"),
    paragraph(
      weighting.trim === "none"
        ? "No control is trimmed."
        : `Before scaling, ${trimInWords(weighting.trim)} get a weight of 0. No current participant is trimmed.`,
      text` Balance is judged by standardized differences ${cite("austin")}, over the unweighted pooled standard deviation.`,
    ),
    balanceBlocks(snapshot),
  );
}

// What is said of a model with covariates before it is fitted.
import {
  type EndpointKind,
  type Model,
  type PlannedCovariate,
  REGRESSION_FAMILIES,
  type RegressionSpec,
} from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import type { Measure } from "../plan";
import { formatRecorded, formatStated, withUnit } from "./figures";
import { inList } from "./lists";
import { priorInWords } from "./priors";
import { armScale, contrastScale, type Display, linkUnit, type Scale } from "./scales";
import { cutsInWords, effectPriorInWords } from "./times";

export type CovariateModel = Model & { regression: RegressionSpec };
export type EffectKind = RegressionSpec["target"];

export const isAdjusted = (model: Model): model is CovariateModel => model.regression !== undefined;

const REGRESSIONS: Partial<Record<EndpointKind, string>> = {
  binary: "logistic",
  count: "Poisson",
  timeToEvent: "piecewise exponential",
};
export const regressionName = ({ endpoint }: Measure): string =>
  `${REGRESSIONS[endpoint] ?? "linear"} regression`;

export const covariateNames = (covariates: PlannedCovariate[]): string =>
  inList(covariates.map(({ column }) => column));

/** A marginal hazard ratio changes over time, so it is that of the hazards accrued by the landmark. */
export function effectScale(
  kind: EffectKind,
  display: Display,
  { landmarks: [time] = [] }: Partial<Model> = {},
): Scale {
  const { endpoint } = display;
  if (kind === "conditional" && endpoint !== "effect")
    return contrastScale({ ...display, contrast: REGRESSION_FAMILIES[endpoint].conditional });
  const scale = contrastScale(display);
  if (endpoint !== "timeToEvent") return scale;
  const at = time === undefined ? "the landmark" : withUnit(formatRecorded(time), display);
  return { ...scale, name: `cumulative hazard ratio at ${at}` };
}

/** A linear model's difference and a Poisson model's ratio are the same for everyone, and so for the whole trial. */
export const hasOneEffect = ({ endpoint, contrast }: Measure): boolean =>
  endpoint === "continuous" || (endpoint === "count" && contrast === "ratio");

/** "marginal risk difference". */
export const effectName = (kind: EffectKind, display: Display, model?: Model): string =>
  `${kind} ${effectScale(kind, display, model).name}`;

export const EFFECT_MEANINGS: Record<EffectKind, string> = {
  marginal:
    "compares this trial's participants, were they all treated, with the same people were they all controls",
  conditional: "compares a treated participant with a control who has the same characteristics",
};

export const targetInWords = (model: CovariateModel, display: Display): string =>
  `The target is the ${effectName(model.regression.target, display, model)}, which ${EFFECT_MEANINGS[model.regression.target]}.`;

type Weighting = NonNullable<RegressionSpec["weighting"]>;

/** Follows "Trimming:". */
export function trimInWords(trim: Weighting["trim"]): string {
  if (trim === "none") return "none";
  const range =
    trim === "range" ? "the current trial's range" : `${formatStated(trim.min)} to ${formatStated(trim.max)}`;
  return `controls whose score is outside ${range}`;
}

export const weightingInWords = ({ covariates, trim }: Weighting): string =>
  `Historical controls are weighted to resemble the current trial in ${covariateNames(covariates)}` +
  (trim === "none" ? ", and none is trimmed." : `, and ${trimInWords(trim)} get no weight.`);

/** The model's covariates without its statistics. */
export function allowanceInWords(model: CovariateModel, display: Display): string {
  const { covariates, weighting, historicalArms } = model.regression;
  const treated =
    historicalArms === "both" &&
    "The history's treated participants are borrowed too, and so is its treatment effect.";
  const adjusted = covariates.length > 0 && `Differences in ${covariateNames(covariates)}.`;
  return [adjusted, treated, weighting && weightingInWords(weighting), targetInWords(model, display)]
    .filter(Boolean)
    .join(" ");
}

export const MISSING_RULES: Record<RegressionSpec["whenMissing"], string> = {
  refuse: "the analysis stops",
  exclude: "the participant is left out",
};

export const baselineName = ({ endpoint }: Measure): string =>
  endpoint === "timeToEvent" ? "baseline hazard" : "intercept";

function historyInWords({ borrowing, regression }: CovariateModel, measure: Measure) {
  const who =
    regression.historicalArms === "both" ? "historical participant, treated or not," : "historical control";
  const words = { regression, measure, who, baseline: baselineName(measure) };
  return methodFor(borrowing.method).inRegression?.(borrowing, words);
}

export function regressionInWords(model: CovariateModel, measure: Measure): string {
  const { covariates, weighting } = model.regression;
  const sentences = [
    `A ${regressionName(measure)} on treatment${covariates.length > 0 ? `, adjusted for ${covariateNames(covariates)}` : " alone"}.`,
    historyInWords(model, measure),
    weighting && weightingInWords(weighting),
    measure.endpoint === "timeToEvent" && `Cut points: ${cutsInWords(model, measure)}.`,
    targetInWords(model, measure),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The standard deviation of the treatment coefficient's prior, where the plan states none. */
const EFFECT_SD = 10;

export type RegressionPrior = { quantity: string; prior: string; units: string; meaning: string };

const BASELINE_CENTRES: Partial<Record<EndpointKind, string>> = {
  binary: "0",
  continuous: "the current trial's mean outcome",
};

/** Every prior of the regression but the history's. A linear one's are in standard deviations of the current outcomes. */
export function regressionPriors(
  { regression, effectPrior, borrowing }: CovariateModel,
  measure: Measure,
): RegressionPrior[] {
  const isLinear = measure.endpoint === "continuous";
  const units = isLinear ? "standard deviations of the current outcomes" : linkUnit(measure);
  const normal = (mean: string, sd: number) => `Normal(mean ${mean}, SD ${formatStated(sd)})`;
  const centre =
    BASELINE_CENTRES[measure.endpoint] ?? "the logarithm of the current trial's crude event rate";
  const whose = borrowing.method === "commensurate" ? "Historical" : "The";
  const priors = [
    {
      quantity: `${whose} ${baselineName(measure)}${measure.endpoint === "timeToEvent" ? " in each interval" : ""}`,
      prior: normal(centre, regression.interceptSd),
      units,
      meaning: "It is that of a control with the current trial's mean characteristics.",
    },
    {
      quantity: "The treatment's coefficient",
      prior: effectPrior ? priorInWords(effectPrior) : normal("0", EFFECT_SD),
      units,
      meaning: effectPrior ? effectPriorInWords(effectPrior) : "It allows practically any effect.",
    },
    regression.covariates.length > 0 && {
      quantity: "Each covariate's coefficient",
      prior: normal("0", regression.coefficientSd),
      units,
      meaning:
        "It is for one standard deviation of a number, or for one of two values or categories against the other.",
    },
    isLinear && {
      quantity: "The residual standard deviation's logarithm",
      prior: normal("the logarithm of the current outcomes' own", EFFECT_SD),
      units: "",
      meaning: "One serves the current trial and the history.",
    },
  ];
  return priors.filter((prior) => prior !== false);
}

export const regressionPriorsInWords = (model: CovariateModel, measure: Measure): string[] => [
  ...regressionPriors(model, measure).map(
    ({ quantity, prior, units }) => `${quantity} has the prior ${prior}${units && `, in ${units}`}.`,
  ),
  `If a value is missing, ${MISSING_RULES[model.regression.whenMissing]}.`,
];

const FAMILY_ASSUMPTIONS: Partial<Record<EndpointKind, string>> = {
  continuous:
    "Outcomes are normal around the regression, with one standard deviation for every arm and study.",
  count:
    "Counts are Poisson, given the characteristics. If they vary more than that, the intervals are too narrow.",
  timeToEvent:
    "Hazards are proportional: the treatment and each characteristic multiply the hazard by one ratio throughout follow-up.",
};

/** What has to be true for the adjusted result to be unbiased. */
export function regressionAssumptions({ regression, borrowing }: CovariateModel, measure: Measure): string[] {
  const { covariates, weighting, whenMissing, historicalArms } = regression;
  const borrows = borrowing.method !== "none";
  const sentences = [
    borrows &&
      "Only the characteristics named are allowed for. A difference between the trials in anything else, such as care or the way outcomes were assessed, can still bias the result.",
    covariates.length > 0 &&
      `Each characteristic acts in the same way in both arms${borrows ? " and in every study" : ""}, and a number's effect on the ${measure.endpoint === "continuous" ? "outcome" : linkUnit(measure)} is a straight line.`,
    borrows &&
      historicalArms === "both" &&
      "The treatment's effect is taken to be the same in the history as in this trial.",
    FAMILY_ASSUMPTIONS[measure.endpoint],
    weighting && "The weights come from baseline characteristics alone, and are treated as known.",
    whenMissing === "exclude" &&
      "Leaving out incomplete participants biases the result if they differ from the rest in outcome.",
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** Goes with any figure that is shown of such a model before there are current rows. */
export const beforeAdjustmentInWords = (model: CovariateModel, display: Display): string =>
  `These figures are of the history as it stands, not ${model.regression.weighting ? "weighted or " : ""}adjusted. Allowing for the current participants' characteristics can move the ${armScale(display, model).name} that is borrowed.`;

const withReference = ({ column, reference }: PlannedCovariate) =>
  reference === undefined ? column : `${column} (against ${reference})`;

/** Each setting by name, to say what differs between two models. Most are absent from one without covariates. */
export function covariateSettings({ regression, borrowing }: Model, measure: Measure) {
  const { covariates = [], weighting } = regression ?? {};
  const arms = regression?.historicalArms === "both" ? "both" : "controls";
  return [
    { label: "Covariates", value: inList(covariates.map(withReference)) || "none" },
    { label: "Weighting on", value: weighting ? covariateNames(weighting.covariates) : "none" },
    { label: "Trimmed in the weighting", value: weighting && trimInWords(weighting.trim) },
    { label: "Target effect", value: regression?.target },
    { label: "Historical arms borrowed", value: borrowing.method === "none" ? undefined : arms },
    { label: "If a value is missing", value: regression && MISSING_RULES[regression.whenMissing] },
    {
      label: `Prior SD of the ${baselineName(measure)}`,
      value: regression && formatStated(regression.interceptSd),
    },
    { label: "Prior SD of a coefficient", value: regression && formatStated(regression.coefficientSd) },
  ];
}

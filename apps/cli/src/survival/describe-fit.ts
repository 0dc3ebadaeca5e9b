import { formatInterval, formatStatedPercent, summaryFormat, intervalNames } from "@priorwork/domain/wording";
import { formatFigure, formatProbability, type Quantiles } from "@priorwork/stats/schema";
import type { LandmarkFigures, Sampled, SurvivalResult } from "@priorwork/stats/survival";
import { paragraphs, table } from "../plain-text";
import { probabilities } from "../run/describe-result";
import { claim, modelInWords } from "./model-in-words";

const ALONE = "  without borrowing";

type Row = [string, Quantiles | Sampled | undefined];

function errorOf(figures: Quantiles | Sampled): string {
  if (!("monteCarloError" in figures)) return "none";
  const { median, lower, upper } = figures.monteCarloError;
  const known = [median, lower, upper].filter((error) => error !== null);
  return formatFigure(known.length > 0 ? Math.max(...known) : null, 2);
}

const spanOf = (cuts: number[], interval: number) => intervalNames(cuts)[interval]?.toLowerCase() ?? "";

function estimates(result: SurvivalResult): string[] {
  const { model, prior, control, treatment, differences, noBorrowing, borrowing } = result;
  const name = control ? "control" : "prior";
  const shown = control ?? prior;
  const atLandmark = (title: string, index: number, measure: "survival" | "restrictedMean"): Row[] => {
    const of = (list?: LandmarkFigures[]) => list?.[index]?.[measure];
    return [
      [`${title}, ${name}`, of(shown.landmarks)],
      [`${title}, treatment`, of(treatment?.landmarks)],
      [`${title}, difference`, of(differences)],
      [ALONE, of(noBorrowing?.differences)],
    ];
  };
  const rows: Row[] = [
    ["Hazard ratio", result.effect],
    [ALONE, noBorrowing?.effect],
    [`Median survival, ${name}`, shown.medianTime],
    [ALONE, noBorrowing?.control?.medianTime],
    ["Median survival, treatment", treatment?.medianTime],
    ...model.landmarks.flatMap((time, index) => [
      ...atLandmark(`Survival at ${time}`, index, "survival"),
      ...atLandmark(`Restricted mean to ${time}`, index, "restrictedMean"),
    ]),
    ...shown.hazards.map((hazard, interval): Row => [
      `Hazard ${spanOf(model.cuts, interval)}, ${name}`,
      hazard,
    ]),
    ["Discount", borrowing.discount],
    ["Precision", borrowing.precision],
    ...(borrowing.intervals ?? []).map(({ heterogeneity }, interval): Row => [
      `Heterogeneity ${spanOf(model.cuts, interval)}`,
      heterogeneity,
    ]),
  ];
  return table([
    ["", "Median", `${formatStatedPercent(model.level)} interval`, "Monte Carlo error"],
    ...rows.flatMap(([title, figures]) =>
      figures
        ? [[title, summaryFormat(figures)(figures.median), formatInterval(figures), errorOf(figures)]]
        : [],
    ),
  ]);
}

function* findings({ borrowing, conflict, proportionalHazards: test }: SurvivalResult): Generator<string> {
  if (borrowing.priorWeight !== undefined)
    yield `Self-adapting prior weight: ${formatProbability(borrowing.priorWeight)}`;
  if (borrowing.informativeWeight !== undefined)
    yield `Posterior weight of the informative part: ${formatProbability(borrowing.informativeWeight)}`;
  if (conflict)
    yield (
      `Prior probability of so few control events: ${formatProbability(conflict.predictiveBelow)}; ` +
      `of so many: ${formatProbability(conflict.predictiveAbove)}`
    );
  if (test && test.p !== null)
    yield (
      `Proportional hazards: likelihood ratio ${formatFigure(test.statistic)} on ${test.degrees} ` +
      `${test.degrees === 1 ? "degree" : "degrees"} of freedom, p = ${formatFigure(test.p, 2)}`
    );
}

/** Notes on the figures that the summary prints. */
const PRINTED =
  /^((noBorrowing\.)?(effect|control|treatment|differences)|borrowing\.(discount|precision))\..*(median|lower|upper)$/;

/** A result as plain text. */
export function describeFit(result: SurvivalResult): string {
  const notes = result.notes.filter(({ path }) =>
    PRINTED.test(result.control ? path : path.replace("prior", "control")),
  );
  return paragraphs([
    modelInWords(result.model),
    estimates(result),
    probabilities(result, claim),
    [...findings(result)],
    result.warnings.map(({ message }) => `Warning. ${message}`),
    [
      ...new Set(
        notes.map(({ reason }) => `Note. A dash stands for a figure that cannot be given. ${reason}`),
      ),
    ],
  ]);
}

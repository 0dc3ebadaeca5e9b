import {
  answersInWords,
  conductInWords,
  type Display,
  driftInWords,
  methodInWords,
  sizesInWords,
  successRuleInWords,
  truthInWords,
} from "@priorwork/domain/wording";
import {
  type Design,
  type DesignResult,
  type DriftCurves,
  type DriftSeries,
  type Figure,
  formatFigure,
  formatProbability,
} from "@priorwork/stats/schema";
import { displayOf, paragraphs, table } from "../plain-text";

/** A long curve is printed at every fifth point. */
const STRIDE = 5;

function chances(result: DesignResult, { truths }: Design, display: Display): string[] {
  const { success, noBorrowing, simulation } = result;
  if (truths.length === 0) return [];
  const columns = noBorrowing ? [success, noBorrowing.success] : [success];
  const errors = [simulation?.monteCarloError, simulation?.noBorrowingError];
  const plusMinus = (error?: number) => (error === undefined ? "" : ` ± ${formatFigure(100 * error, 2)}`);
  const means = simulation?.events && simulation.duration ? [simulation.events, simulation.duration] : [];
  return table([
    [
      ...["Probability of success if", "This prior", "No borrowing"].slice(0, columns.length + 1),
      ...["Mean events", "Mean duration"].slice(0, means.length),
    ],
    ...truths.map((truth, index) => [
      truthInWords(truth, display),
      ...columns.map(
        (column, place) => formatProbability(column[index]!) + plusMinus(errors[place]?.[index]),
      ),
      ...means.map(({ mean }) => formatFigure(mean[index])),
    ]),
  ]);
}

const asProbability = (value: Figure) => (value === null ? "–" : formatProbability(value));

function curveTable(
  title: string,
  { axis, x }: DriftCurves,
  series: DriftSeries | undefined,
  control: string,
): string[] {
  if (!series) return [];
  const { typeOneError, power, estimation } = series;
  const listed: [string, Figure[] | undefined, (value: Figure) => string][] = [
    [axis === "control" ? control : "True value", x, formatFigure],
    ["Type I error", typeOneError, asProbability],
    [axis === "control" ? "Power" : "Success", power, asProbability],
    ["Bias", estimation?.bias, formatFigure],
    ["MSE", estimation?.meanSquaredError, formatFigure],
    ["Coverage", estimation?.coverage, asProbability],
    ["Width", estimation?.width, formatFigure],
  ];
  const columns = listed.filter(([, values]) => values);
  const rows = [...x.keys()]
    .filter((index) => x.length < 2 * STRIDE || index % STRIDE === 0)
    .map((index) => columns.map(([, values, format]) => format(values![index]!)));
  return [title, ...table([columns.map(([name]) => name), ...rows])];
}

/** A design's figures as plain text, in the words that the workspace uses. */
export function describeDesign(result: DesignResult, design: Design): string {
  const display = displayOf(design);
  const { drift } = result;
  const control = design.endpoint === "timeToEvent" ? "True control survival" : "True control";
  return paragraphs([
    [
      methodInWords(design, display),
      `Design: ${sizesInWords(design.design, display)}.`,
      ...(design.conduct ? [conductInWords(design.conduct, display)] : []),
      successRuleInWords(design.success, display),
    ],
    chances(result, design, display),
    ...(drift
      ? [
          curveTable("With this prior", drift, drift, control),
          curveTable("Without borrowing", drift, drift.noBorrowing, control),
          driftInWords(drift, display),
        ]
      : []),
    answersInWords(result, design, display),
    [...new Set(result.notes.map(({ reason }) => `Note. ${reason}`))],
  ]);
}

import { columnName, type Gauge, type MatrixColumn, type Reading } from "@priorwork/domain/compare";
import type { Measure } from "@priorwork/domain/plan";
import { claimInWords, formatInterval, formatStatedPercent, summaryFormat } from "@priorwork/domain/wording";
import { formatFigure, formatProbability } from "@priorwork/stats/schema";
import { captionIn, labelIn } from "../labels/of-analysis";
import type { ColumnLabels } from "./types";

type Rule = Pick<MatrixColumn, "success">;
type Named = Pick<MatrixColumn, "key" | "version" | "cut">;

const FLAT = "Flat prior";

export const centreText = (reading: Reading) =>
  reading.centre === null && reading.lower === null ? FLAT : summaryFormat(reading)(reading.centre);

export const intervalText = (reading: Reading) => (reading.lower === null ? "" : formatInterval(reading));

export const probabilitiesText = ({ probabilities }: Reading, { success }: Rule) =>
  probabilities
    .map((probability, index) => formatProbability(probability, success[index]?.probability))
    .join(", ");

export const sampleSizeText = ({ sampleSize }: Reading) =>
  typeof sampleSize === "number" ? `ESS ${formatFigure(sampleSize)}` : "";

export const decisionText = (met: boolean) => (met ? "Rule met" : "Rule not met");

export const claimsText = ({ success }: Rule, measure: Measure) =>
  success
    .map(
      (criterion) => `P(${claimInWords(criterion, measure)}) > ${formatStatedPercent(criterion.probability)}`,
    )
    .join(" and ");

export const estimateName = ({ quantity, statistic }: Gauge) =>
  `${quantity === "prior" ? "prior" : "posterior"} ${statistic}`;

export function readingText(reading: Reading, rule: Rule): string {
  const interval = intervalText(reading);
  const decision = reading.met === undefined ? "" : decisionText(reading.met).toLowerCase();
  return [
    centreText(reading) + (interval && ` (${interval})`),
    probabilitiesText(reading, rule),
    decision,
    sampleSizeText(reading),
  ]
    .filter(Boolean)
    .join(", ");
}

function labelsAt(labels: ColumnLabels, key: string) {
  const own = labels[key];
  if (!own) throw new Error(`Column ${key} has no label.`);
  return own;
}

/** A scenario's label in a column; without a scenario, the version's on those data. */
export const labelAt = (labels: ColumnLabels, { key }: Pick<Named, "key">, scenario?: string) =>
  scenario ? labelIn(labelsAt(labels, key), scenario) : labelsAt(labels, key).label;

/** For captions and files, which must carry the label wherever they go. */
export const labelledName = (column: Named, labels: ColumnLabels, scenario: string) =>
  captionIn(columnName(column), labelsAt(labels, column.key), scenario);

import { cutName, type Matrix } from "@priorwork/domain/compare";
import { LABEL_NAMES } from "@priorwork/domain/labels";
import { axisLabel, capitalize } from "@priorwork/domain/wording";
import type { ChartTable } from "@/ui/charts/table-files";
import type { ColumnLabels } from "./types";
import { claimsText, decisionText, estimateName, labelAt } from "./wording";

/** One line for each scenario and column, so that every figure has a cell of its own. */
export function matrixTable({ gauge, measure, columns, rows }: Matrix, labels: ColumnLabels): ChartTable {
  const criteria = [...Array(Math.max(...columns.map(({ success }) => success.length))).keys()];
  const isPrior = gauge.quantity === "prior";
  const judgement = [
    "Success rule",
    ...criteria.map((index) => (index === 0 ? "Probability" : `Probability ${index + 1}`)),
    "Decision",
    "Decision flips from",
  ];
  return {
    columns: [
      "Scenario",
      "Version",
      "Data",
      "Label",
      "Change",
      `${axisLabel(gauge.scale)}, ${estimateName(gauge)}`,
      "Lower",
      "Upper",
      "Level",
      ...(isPrior ? [`Effective sample size, by ${gauge.sizeBy}`] : judgement),
      "Remark",
      "Reason for the label",
    ],
    rows: rows.flatMap(({ id, name, cells }) =>
      columns.flatMap((column, index) => {
        const { planned, mark, reading, reason, flips } = cells[index] ?? {};
        if (!planned && !mark) return [];
        const label = planned ? labelAt(labels, column, id) : undefined;
        const judged = [
          claimsText(column, measure) || null,
          ...criteria.map((criterion) => reading?.probabilities[criterion] ?? null),
          reading?.met === undefined ? null : decisionText(reading.met),
          (flips && column.baseline?.name) ?? null,
        ];
        return [
          [
            name,
            column.version,
            cutName(column.cut),
            label ? LABEL_NAMES[label.kind] : null,
            mark ? capitalize(mark) : null,
            reading?.centre ?? null,
            reading?.lower ?? null,
            reading?.upper ?? null,
            column.level,
            ...(isPrior ? [reading?.sampleSize ?? null] : judged),
            reason ?? (planned && !column.runId ? "Not run." : null),
            label?.reason ?? null,
          ],
        ];
      }),
    ),
  };
}

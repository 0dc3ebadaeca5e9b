import { borrowingFindings, controlScale } from "@priorwork/domain/wording";
import { discountChart } from "../../charts/borrowing-charts";
import { estimatesChart, precisionChart } from "../../charts/result-charts";
import { figure, paragraph, section } from "../../model";
import { curvesFigure, displayOf, findingsTable } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned } from "./headline";

export function borrowingSection(analysed: Analysed) {
  const { result } = analysed.run;
  const display = displayOf(analysed.version);
  const view = { result, display };
  // A regression has no one prior to set beside its posterior.
  const estimates = !result.regression && estimatesChart(view);
  return section(
    "How much was borrowed",
    paragraph(
      "No single figure measures borrowing in every model. These are the measures that suit this one.",
    ),
    findingsTable(captioned(analysed, "Borrowing"), borrowingFindings(result, display)),
    estimates &&
      figure({
        caption: captioned(
          analysed,
          `The ${controlScale(display, result.model).name}, before and after the current data`,
        ),
        chart: { kind: "intervals", axis: estimates.axis, rows: estimates.rows },
        note: estimates.description?.trim(),
      }),
    [precisionChart(view), discountChart(view)].map((chart) =>
      curvesFigure(chart, (title) => captioned(analysed, title)),
    ),
  );
}

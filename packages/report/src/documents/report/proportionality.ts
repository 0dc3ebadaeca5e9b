import { proportionalityInWords } from "@priorwork/domain/wording";
import { isSurvival } from "@priorwork/stats/schema";
import { proportionalityChart } from "../../charts/survival-charts";
import { figure, paragraph, section } from "../../model";
import { displayOf } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned } from "./headline";

export function proportionalitySection(analysed: Analysed) {
  const { result } = analysed.run;
  const finding = isSurvival(result) && proportionalityInWords(result);
  if (!finding) return undefined;
  const chart = proportionalityChart({ result, display: displayOf(analysed.version) });
  return section(
    "Proportional hazards",
    paragraph(finding),
    chart &&
      figure({
        caption: captioned(analysed, "Hazard ratio in each interval"),
        chart: { kind: "intervals", axis: chart.axis, rows: chart.rows },
        note: chart.description?.replace(finding, "").trim(),
      }),
  );
}

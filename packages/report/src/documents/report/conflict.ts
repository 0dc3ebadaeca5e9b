import { CONFLICT_CAVEAT, conflictFindings } from "@priorwork/domain/wording";
import { predictiveChart } from "../../charts/result-charts";
import { paragraph, section, text } from "../../model";
import { cite } from "../shared/citations";
import { cautions } from "../shared/priors";
import { curvesFigure, displayOf, findingsTable } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned } from "./headline";

export function conflictSection(analysed: Analysed) {
  const { result } = analysed.run;
  const findings = conflictFindings(result);
  const title = "Agreement with the history";
  if (findings.length === 0) {
    const reason =
      (analysed.run.current.control ?? analysed.run.current.effect)
        ? "The prior predicts no outcome, so conflict cannot be checked."
        : "There are no current controls to set against the history, so a conflict could not be seen.";
    return section(title, paragraph(reason), cautions(result));
  }
  const chart = predictiveChart({ result, display: displayOf(analysed.version) });
  return section(
    title,
    paragraph(
      result.regression
        ? "The current controls are set against historical ones with the same covariates."
        : text`The current outcome is set against what the history predicted for it ${cite("box")}.`,
      ` ${CONFLICT_CAVEAT}`,
    ),
    findingsTable(captioned(analysed, "Conflict diagnostics"), findings),
    cautions(result),
    curvesFigure(chart, (own) => captioned(analysed, own)),
  );
}

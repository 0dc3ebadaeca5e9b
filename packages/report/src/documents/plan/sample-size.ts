import { borrowedAcrossOutcomesInWords, borrowingFindings, sizeInWords } from "@priorwork/domain/wording";
import { isSurvival } from "@priorwork/stats/schema";
import { borrowedChart } from "../../charts/borrowing-charts";
import { paragraph, section, text } from "../../model";
import { cite } from "../shared/citations";
import { borrows, curvesFigure, displayOf, findingsTable, isSingleArm } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

export function sampleSizeSection({ version, prior }: PlanSnapshot) {
  if (!borrows(version)) return undefined;
  if (version.plan.model.regression) {
    return section(
      "Effective sample size",
      paragraph(text`A regression's prior is on all its coefficients together, and what it is worth depends on the
        current participants' characteristics and outcomes. The report gives the effective sample size borrowed: what the
        control arm would have to gain to be as precise without the history.`),
    );
  }
  const display = displayOf(version);
  const { planned } = prior.model;
  const across = borrowedAcrossOutcomesInWords(prior, display);
  const chart = borrowedChart({ result: prior, display });
  const sizes = borrowingFindings(prior, display).filter(({ term }) => term.includes("ffective sample size"));
  const unknown = isSingleArm(version)
    ? "With no current controls, the prior's size is what is borrowed, whatever the outcomes."
    : "How much would be borrowed at each outcome is not shown. It needs the planned size of the trial, and a posterior whose variance exists.";
  if (isSurvival(prior)) {
    return section(
      "Effective sample size",
      paragraph(text`A hazard ratio's precision rests on events and not on participants, so the prior's worth is
        counted in control events. How many are borrowed in the end depends on the outcomes, and the report gives it.`),
      findingsTable("What the prior is worth", sizes),
    );
  }
  return section(
    "Effective sample size",
    paragraph(text`The effective sample size says how much current data the prior is worth. It is given by matching
      moments, and by the expected local information ratio ${cite("elir")}. The two can differ widely when a prior
      has heavy tails.`),
    findingsTable("What the prior is worth", sizes),
    across && planned
      ? [
          paragraph(
            `How much is borrowed in the end depends on the outcome. At the planned size, ${sizeInWords(planned, display)}, it is measured as ` +
              `what the posterior is worth by moments, less what it is worth without borrowing. ${across}`,
          ),
          curvesFigure(chart && { ...chart, description: undefined }),
        ]
      : paragraph(unknown),
  );
}

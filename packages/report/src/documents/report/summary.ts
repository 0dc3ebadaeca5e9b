import { postHocInWords } from "@priorwork/domain/compare";
import { convergenceInWords, currentInWords, isRegression, mediansInWords } from "@priorwork/domain/wording";
import { isSurvival } from "@priorwork/stats/schema";
import { paragraph, reference, section, strong, text } from "../../model";
import { displayOf, labelName } from "../shared/words";
import type { Analysed, ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";
import { conclusionOf, metIn, primaryStanding, resultInWords, verdictsOf } from "./headline";

export function summarySection(
  { cut, inForce, tries }: ReportSnapshot,
  { asked, planned, inFull, others }: Contents,
) {
  const warns = ({ run }: Analysed, of: string) => run.result.warnings.some(({ code }) => code === of);
  const postHoc = [...inFull, ...others]
    .filter(({ version, run }) => version.number !== inForce && run.labels.label.kind === "postHoc")
    .map((analysed) => ({
      ...verdictsOf(analysed, planned),
      isEarlier: analysed.run.revision !== asked.run.revision,
    }))
    .toSorted((one, other) => one.number - other.number);
  return section(
    "Summary",
    paragraph(
      `The outcomes are those of the data cut “${cut.name}”. ${currentInWords(asked.run.current, displayOf(asked.version))}`,
    ),
    !planned && paragraph(strong("No plan is in force for this target, so no result here is prespecified.")),
    planned?.obstacle !== undefined &&
      paragraph(
        strong(`The plan in force, version ${inForce}, cannot be run on these outcomes as they now stand.`),
        text` See ${reference("deviations")}.`,
      ),
    inFull.flatMap((analysed) => {
      const { version, run } = analysed;
      const earlier = run.revision === asked.run.revision ? "" : `, on revision ${run.revision} of the cut`;
      return [
        paragraph(
          strong(`${labelName(run.labels.label)} (version ${version.number}${earlier}). `),
          primaryStanding(analysed),
          resultInWords(analysed),
          isSurvival(run.result) && ` ${mediansInWords(run.result, displayOf(version)) ?? ""}`,
        ),
        paragraph(
          conclusionOf(analysed, inForce),
          warns(analysed, "conflict") && " The current data are in conflict with the history.",
          isRegression(run.result) && ` ${convergenceInWords(run.result)}`,
          warns(analysed, "hazardsNotProportional") && " The hazard ratio appears to change over time.",
        ),
      ];
    }),
    cut.revisions.length > 1 &&
      paragraph(
        text`The outcomes have been corrected: see ${reference("data")}.`,
        new Set(planned?.runs.map(metIn)).size > 1 &&
          strong(" The plan's verdict is not the same on every revision."),
      ),
    (others.length > 0 || tries > 0) &&
      paragraph(
        text`Further analyses were tried on the trial's outcomes: see ${reference("further")}.`,
        postHoc.length > 0 && ` This report gives ${postHocInWords(postHoc, planned !== undefined)}`,
      ),
  );
}

import { countOf } from "@priorwork/data/steps";
import { differsFromPlan } from "@priorwork/domain/compare";
import { dayInWords } from "@priorwork/domain/labels";
import { paragraph, section, table } from "../../model";
import { labelNotice } from "../shared/title-page";
import { columns, labelName, NOT_STATED } from "../shared/words";
import type { Analysed, ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";
import { resultInWords, verdictOf, verdictsOf } from "./headline";
import { departureBlocks } from "./results";
import { scenarioResults } from "./scenarios";

function versionsTable(others: Analysed[], { asked, planned }: Pick<Contents, "asked" | "planned">) {
  const rows = others.map((analysed) => {
    const { version, run } = analysed;
    const verdicts = verdictsOf(analysed, planned);
    return [
      `${version.number}${run.revision === asked.run.revision ? "" : `, on revision ${run.revision}`}`,
      labelName(run.labels.label),
      `${version.author}, ${dayInWords(version.createdAt)}`,
      version.reason || version.note || NOT_STATED,
      verdictOf(verdicts.met) + (differsFromPlan(verdicts) ? "*" : ""),
      verdictOf(run.result.noBorrowing?.decision?.met),
    ];
  });
  const isMarked = others.some((analysed) => differsFromPlan(verdictsOf(analysed, planned)));
  return table({
    caption: "Other versions that were run on these outcomes",
    columns: columns("Version", "Label", "Saved by", "Reason given", "Rule", "Without borrowing"),
    rows,
    note: isMarked ? "* The plan in force reaches the other verdict on the same outcomes." : undefined,
  });
}

export function furtherSection({ cut, tries }: ReportSnapshot, { asked, planned, inFull, others }: Contents) {
  const previews =
    tries > 0
      ? `At least ${countOf(tries, "setting")} of the model ${tries === 1 ? "was" : "were"} also tried on the trial's outcomes in a live preview, and not stored as results.`
      : "No preview of other settings on the trial's outcomes is on record.";
  return section(
    { id: "further", title: others.length > 0 ? "Post hoc and other work" : "Further analyses" },
    paragraph(
      others.length > 0
        ? `Every other version that was run on “${cut.name}” follows. None of them replaces a planned analysis. `
        : `Only the ${inFull.length > 1 ? "versions above were" : "version above was"} run on “${cut.name}”. `,
      `${previews} The record cannot show analyses that were made elsewhere.`,
    ),
    others.length > 1 && versionsTable(others, { asked, planned }),
    others.map((analysed) => {
      const { version, run } = analysed;
      return section(
        `Version ${version.number}: ${labelName(run.labels.label).toLowerCase()}`,
        labelNotice(run.labels.label),
        planned && departureBlocks(analysed, planned),
        paragraph(
          run.revision !== asked.run.revision && `This is on revision ${run.revision} of the cut. `,
          resultInWords(analysed),
        ),
        scenarioResults(analysed),
      );
    }),
  );
}

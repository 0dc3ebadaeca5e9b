import { countOf } from "@priorwork/data/steps";
import { paragraph, section } from "../../model";
import { labelNotice } from "../shared/title-page";
import { labelName } from "../shared/words";
import type { ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";
import { resultInWords } from "./headline";
import { departureBlocks } from "./results";
import { scenarioResults } from "./scenarios";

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

import { paragraph, section } from "../../model";
import { designInBrief } from "../shared/design";
import { estimandTable } from "../shared/estimand";
import { methodsParagraph } from "../shared/methods-paragraph";
import { implicationBlocks, priorsTable, rationaleBlocks } from "../shared/priors";
import { unusedTable, usedTable } from "../shared/sources";
import { asWritten, borrows } from "../shared/words";
import type { ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";

export function mainPointsSection({ prior }: ReportSnapshot, { planned, asked }: Contents) {
  const { version } = planned ?? asked;
  const designed = designInBrief(version, (planned ? planned.runs[0] : asked.run)?.design);
  return section(
    planned ? "The plan" : "The analysis",
    paragraph(
      `These are the main points of version ${version.number}${planned ? ", the plan in force" : ""}. Its analysis plan also has the harmonization, the formulas and the operating characteristics.`,
    ),
    section(
      "Methods",
      paragraph(methodsParagraph(version, prior, asked.run.current)),
      designed !== undefined && paragraph(designed),
    ),
    section("Estimand", estimandTable(version)),
    version.sources.length > 0 &&
      section(
        "Historical evidence",
        borrows(version) && [
          paragraph("Why borrowing is needed, in the team's words:"),
          asWritten(version.plan.whyBorrow),
        ],
        usedTable(version),
        unusedTable(version),
      ),
    section(
      "Priors",
      priorsTable(version, prior, asked.run.current),
      implicationBlocks(version, prior),
      rationaleBlocks(version),
    ),
  );
}

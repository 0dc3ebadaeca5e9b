import { countOf } from "@priorwork/data/steps";
import { paragraph, reference, section, table, text } from "../../model";
import { amendmentBlocks } from "../shared/amendments";
import { scenarioDefinitions } from "../shared/scenarios";
import { columns, timeInWords } from "../shared/words";
import type { OnCut, ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";

function obstacleBlocks({ version, runs: [run], obstacle }: OnCut) {
  return [
    paragraph(
      `The plan in force, version ${version.number}, cannot be run on the latest outcomes. ${obstacle} `,
      run
        ? `Its result is given on revision ${run.revision}, the last that it could use.`
        : "Its primary analysis and its scenarios therefore have no result.",
    ),
    !run && scenarioDefinitions(version, "Planned scenarios that have no result"),
  ];
}

export function deviationsSection(
  { cut, amendments, timeline }: ReportSnapshot,
  { asked, planned }: Contents,
) {
  const looks = timeline.filter(({ kind }) => kind === "look").length;
  const isCorrected = cut.revisions.length > 1;
  const departs = planned && planned.version !== asked.version;
  const isClean = planned && !departs && !isCorrected && amendments.length === 0;
  return section(
    { id: "deviations", title: "Deviations and chronology" },
    !planned && paragraph("No plan is in force, so there is none to deviate from."),
    isClean &&
      paragraph(
        "The plan was not amended, it was run as it was locked, and the outcomes were not corrected.",
      ),
    planned?.obstacle !== undefined && obstacleBlocks(planned),
    departs &&
      paragraph(
        `Version ${asked.version.number} is not the plan in force. Its differences and their reason are given with its results.`,
      ),
    isCorrected && paragraph(text`The outcomes were corrected, for the reasons in ${reference("data")}.`),
    amendmentBlocks(amendments),
    paragraph(
      looks > 0
        ? `A custodian took ${countOf(looks, "look")} at results on sealed outcomes. No figure in this report is adjusted for repeated looks.`
        : "No look at results on sealed outcomes is on record.",
    ),
    table({
      caption: "Chronology, from the audit trail",
      columns: columns("When", "What", "By"),
      rows: timeline.map(({ at, sentence, by }) => [timeInWords(at), sentence, by ?? "The server"]),
    }),
  );
}

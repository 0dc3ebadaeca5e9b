import { STATUS_LABELS } from "@priorwork/domain/harmonization";
import { CHECK_LABELS, checksFor } from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import type { ChartTable } from "@/ui/charts/table-files";
import type { Target } from "../shell/load";
import { STEPS_EDITED, verdictInWords } from "./marks";
import { decisionInWords } from "./revision-changes";
import type { Source } from "./source-entry";

/** Findings against an earlier definition of the target no longer count. */
export const findingsOn = ({ harmonization }: Source, target: Target) =>
  harmonization?.targetHash === target.substanceHash ? harmonization.findings : {};

/** Every source considered, with all that the table can show of it. */
export function sourcesAsTable(sources: Source[], target: Target): ChartTable {
  const checks = checksFor(target.definition.endpoint);
  const headings = checks.flatMap((check) => [
    CHECK_LABELS[check].label,
    `${CHECK_LABELS[check].label}: evidence`,
  ]);
  return {
    columns: [
      "Source",
      "Registry number",
      "Citation",
      "Status",
      "Decision",
      "Reason",
      "Figures borrowed",
      ...headings,
      "Note",
    ],
    rows: sources.map((source) => {
      const { name, registryNumber, citation, standing, harmonization, stepsEdited } = source;
      const findings = findingsOn(source, target);
      const isSettled = standing.status === "usable" || standing.status === "excluded";
      return [
        name,
        registryNumber,
        citation,
        STATUS_LABELS[standing.status],
        harmonization && isSettled ? decisionInWords(harmonization) : "",
        standing.status === "usable" ? (harmonization?.reason ?? "") : standing.reason,
        standing.status === "usable" ? armInWords(standing.figures, target.definition) : "",
        ...checks.flatMap((check) => [
          verdictInWords(findings[check] ?? {}),
          findings[check]?.evidence ?? "",
        ]),
        stepsEdited ? STEPS_EDITED : "",
      ];
    }),
  };
}

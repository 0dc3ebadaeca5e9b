import { DOCUMENT_NAMES } from "@priorwork/domain/documents";
import { callout, type Document } from "../../model";
import { withReferences } from "../shared/citations";
import { labelNotice, trialFacts } from "../shared/title-page";
import { labelName } from "../shared/words";
import type { ReportSnapshot } from "../snapshot";
import { contentsOf } from "./contents";
import { dataSection } from "./data";
import { deviationsSection } from "./deviations";
import { furtherSection } from "./further-work";
import { mainPointsSection } from "./main-points";
import { provenanceSections } from "./provenance";
import { resultsSections } from "./results";
import { summarySection } from "./summary";

const SECTIONS = [
  summarySection,
  mainPointsSection,
  dataSection,
  resultsSections,
  furtherSection,
  deviationsSection,
  provenanceSections,
];

const CLOSED_NOTICE =
  "This report is of sealed outcomes. It is for the custodian and the monitoring committee alone. " +
  "Anyone else on the trial who reads it is unblinded, and must declare so.";

/** Or why there can be none. */
export function resultsReport(snapshot: ReportSnapshot): Document | string {
  const contents = contentsOf(snapshot);
  if (typeof contents === "string") return contents;
  const { trial, cut } = snapshot;
  const { version, run } = contents.asked;
  const { label } = run.labels;
  return {
    title: cut.sealed ? "Closed results report" : DOCUMENT_NAMES.report,
    subtitle: `${version.target.definition.name} · ${trial.name}`,
    facts: [...trialFacts(trial, version), ["Data cut", `${cut.name}, revision ${run.revision}`]],
    notices: [
      ...(cut.sealed ? [callout("warning", "Closed report", CLOSED_NOTICE)] : []),
      labelNotice(label),
    ],
    stamp: {
      version: String(version.number),
      hash: version.hash,
      label: labelName(label) + (cut.sealed ? " · CLOSED: sealed outcomes" : ""),
      draft: true,
    },
    date: run.createdAt,
    sections: withReferences(SECTIONS.flatMap((write) => write(snapshot, contents))),
  };
}

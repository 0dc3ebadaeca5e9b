import { dayInWords } from "@priorwork/domain/labels";
import { paragraph, section } from "../../model";
import { changesBetween } from "../shared/amendments";
import { cautions } from "../shared/priors";
import { labelNotice } from "../shared/title-page";
import { asWritten, borrows, labelName } from "../shared/words";
import type { Analysed, OnCut, ReportSnapshot } from "../snapshot";
import { borrowingSection } from "./borrowing";
import { conflictSection } from "./conflict";
import type { Contents } from "./contents";
import { covariateSections } from "./covariates";
import { estimatesSection } from "./estimates";
import { proportionalitySection } from "./proportionality";
import { scenariosSection } from "./scenarios";
import { tippingSection } from "./tipping";

/** How a version differs from the plan in force, and why. */
export function departureBlocks({ version, run }: Analysed, { version: plan, runs }: OnCut) {
  const { omitted } = run.labels;
  return [
    paragraph(
      `${version.author} saved version ${version.number} on ${dayInWords(version.createdAt)}. `,
      `It differs from the plan in force, version ${plan.number}, as follows.`,
      omitted.length > 0 &&
        runs.length > 0 &&
        " What it changes or leaves out is reported from that plan, above.",
    ),
    changesBetween(plan, version),
    paragraph("The reason given:"),
    asWritten(version.reason || version.note),
  ];
}

export function resultsSections({ inForce, versions }: ReportSnapshot, { planned, inFull }: Contents) {
  return inFull.map((analysed) => {
    const { version, run } = analysed;
    const first = versions.find((each) => each.version.number === version.number)?.runs.at(-1);
    return section(
      `Results of version ${version.number}: ${labelName(run.labels.label).toLowerCase()}`,
      labelNotice(run.labels.label),
      planned &&
        version.number !== inForce &&
        section("Departure from the plan", departureBlocks(analysed, planned)),
      estimatesSection(analysed, first?.revision === run.revision ? undefined : first),
      proportionalitySection(analysed),
      covariateSections(analysed),
      borrows(version) ? [borrowingSection(analysed), conflictSection(analysed)] : cautions(run.result),
      version.plan.scenarios.length > 0 && scenariosSection(analysed, inForce),
      tippingSection(analysed, version.number === inForce),
    );
  });
}

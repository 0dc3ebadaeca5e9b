import { DOCUMENT_NAMES } from "@priorwork/domain/documents";
import { type Document, paragraph, section } from "../../model";
import { withReferences } from "../shared/citations";
import { accuracyBlocks, softwareInWords } from "../shared/software";
import { labelNotice, trialFacts } from "../shared/title-page";
import { labelName } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";
import { estimandSection } from "./estimand";
import { evidenceSection } from "./evidence";
import { harmonizationSection } from "./harmonization";
import { historySection } from "./history";
import { modelSection } from "./model";
import { needSection } from "./need";
import { operatingSection } from "./operating";
import { priorsSection } from "./priors";
import { weightsSection } from "./regression";
import { sampleSizeSection } from "./sample-size";
import { scenariosSection } from "./scenarios";
import { successSection } from "./success-rule";
import { summarySection } from "./summary";

const computationSection = ({ version, prior }: PlanSnapshot) =>
  section(
    "Computation",
    accuracyBlocks(prior, version.plan.model),
    paragraph(softwareInWords([prior.engineVersion])),
  );

const SECTIONS = [
  summarySection,
  estimandSection,
  needSection,
  evidenceSection,
  harmonizationSection,
  modelSection,
  weightsSection,
  priorsSection,
  sampleSizeSection,
  successSection,
  operatingSection,
  scenariosSection,
  computationSection,
  historySection,
];

/** It holds no current outcomes, whenever it is made. */
export function analysisPlan(snapshot: PlanSnapshot): Document {
  const { trial, version } = snapshot;
  const { label } = version.labels;
  return {
    title: DOCUMENT_NAMES.plan,
    subtitle: `${version.target.definition.name} · ${trial.name}`,
    facts: trialFacts(trial, version),
    notices: [labelNotice(label)],
    stamp: { version: String(version.number), hash: version.hash, label: labelName(label), draft: true },
    date: version.createdAt,
    sections: withReferences(SECTIONS.flatMap((write) => write(snapshot) ?? [])),
  };
}

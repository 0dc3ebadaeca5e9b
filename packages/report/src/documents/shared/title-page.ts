import { dayInWords, type Label, QUALIFIER_NAMES } from "@priorwork/domain/labels";
import { MASKING_LABELS } from "@priorwork/domain/records";
import { callout } from "../../model";
import type { Trial, Version } from "../snapshot";
import { labelName, stated } from "./words";

export const trialFacts = (trial: Trial, { target, plan }: Version) =>
  stated([
    ["Trial", trial.name],
    ["Registry number", trial.registryNumber],
    ["Masking", MASKING_LABELS[trial.masking]],
    ["First enrolment", trial.firstEnrolment && dayInWords(trial.firstEnrolment)],
    ["Database lock", trial.databaseLock && dayInWords(trial.databaseLock)],
    ["Target", `${target.definition.name} (${target.rank === 1 ? "primary" : `rank ${target.rank}`})`],
    ["Protocol version", plan.protocolVersion],
  ]);

export function labelNotice(label: Label) {
  const isPlanned = label.kind === "prespecified" || label.kind === "amended";
  const title = [labelName(label), ...label.qualifiers.map((kind) => QUALIFIER_NAMES[kind])].join(" · ");
  return callout(isPlanned ? "note" : "warning", title, label.reason);
}

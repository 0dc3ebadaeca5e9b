import { type Harmonization, harmonizeSummary } from "@priorwork/domain/harmonization";
import type { HarmonizationDecision, Measure } from "@priorwork/domain/plan";
import {
  type Check,
  CHECK_LABELS,
  checksFor,
  DECISIONS,
  POCOCK_ANSWERS,
  POCOCK_CRITERIA,
  type PocockChecklist,
  type PocockCriterion,
  type TargetDefinition,
  VERDICT_LABELS,
  VERDICTS,
} from "@priorwork/domain/records";
import type { EndpointKind } from "@priorwork/stats/schema";
import type { RouterOutputs } from "@/server/router";
import type { FormValues } from "@/ui/use-form";
import { inList } from "@priorwork/domain/wording";
import { baselineAsFields } from "./baseline-entry";
import { figuresAsFields, typedFiguresAt } from "./figure-fields";
import { missesCutoff } from "./window-field";

export type Source = RouterOutputs["sources"]["list"][number];
export type Entry = Parameters<typeof harmonizeSummary>[1];

/** A field is named by its path in the server's input, so that a problem finds it. */
export const field = (path: string) => `harmonization.${path}`;
export const findingField = (check: Check, part: "verdict" | "evidence" | "step") =>
  field(`findings.${check}.${part}`);
export const pocockField = (criterion: PocockCriterion, part: "answer" | "note") =>
  field(`pocock.${criterion}.${part}`);

function pocockOf(values: FormValues): PocockChecklist | undefined {
  const answered = POCOCK_CRITERIA.flatMap((criterion) => {
    const answer = POCOCK_ANSWERS.find((option) => option === values[pocockField(criterion, "answer")]);
    return answer
      ? [[criterion, { answer, note: values[pocockField(criterion, "note")]?.trim() ?? "" }]]
      : [];
  });
  return answered.length > 0 ? Object.fromEntries(answered) : undefined;
}

/** What a person has judged, whether the figures are typed or come from a file. */
export const judgementOf = (
  values: FormValues,
  endpoint: EndpointKind,
): Pick<Entry, "findings" | "decision" | "reason" | "pocock"> => ({
  findings: Object.fromEntries(
    checksFor(endpoint).map((check) => [
      check,
      {
        verdict: VERDICTS.find((verdict) => verdict === values[findingField(check, "verdict")]) ?? null,
        evidence: values[findingField(check, "evidence")]?.trim() ?? "",
      },
    ]),
  ),
  decision: DECISIONS.find((decision) => decision === values[field("decision")]) ?? null,
  reason: values[field("reason")]?.trim() ?? "",
  pocock: pocockOf(values),
});

export const entryOf = (values: FormValues, measure: Measure): Entry => ({
  ...judgementOf(values, measure.endpoint),
  figures: typedFiguresAt(values, field("figures"), measure),
  overallFigures: typedFiguresAt(values, field("overallFigures"), measure),
  window: values[field("window")]?.trim() ?? "",
  exclusiveAndExhaustive: Boolean(values[field("exclusiveAndExhaustive")]),
});

/** Judgements made against an earlier definition of the target are left out: they must be made again. */
export function judgementFields(
  harmonization: Harmonization & { targetHash: string },
  targetHash: string,
): FormValues {
  const stands = harmonization.targetHash === targetHash;
  const findings = Object.entries(harmonization.findings).flatMap(([check, { verdict, evidence }]) => [
    [field(`findings.${check}.verdict`), (stands && verdict) || ""],
    [field(`findings.${check}.evidence`), evidence],
  ]);
  const answers = POCOCK_CRITERIA.flatMap((criterion) => [
    [pocockField(criterion, "answer"), (stands && harmonization.pocock?.[criterion]?.answer) || ""],
    [pocockField(criterion, "note"), harmonization.pocock?.[criterion]?.note ?? ""],
  ]);
  return {
    ...Object.fromEntries([...findings, ...answers]),
    [field("exclusiveAndExhaustive")]: stands && harmonization.exclusiveAndExhaustive ? "on" : "",
    [field("decision")]: (stands && harmonization.decision) || "",
    [field("reason")]: harmonization.reason,
  };
}

/** What was found in a file says nothing of the published figures, so those start blank. */
export function fieldsOf(
  { name, citation, registryNumber, harmonization }: Source,
  targetHash: string,
): FormValues {
  if (!harmonization || harmonization.records) return { name, citation, registryNumber };
  return {
    name,
    citation,
    registryNumber,
    ...figuresAsFields(field("figures"), harmonization.figures),
    ...figuresAsFields(field("overallFigures"), harmonization.overallFigures),
    [field("window")]: harmonization.window,
    ...baselineAsFields(field("baseline"), harmonization.baseline ?? []),
    ...judgementFields(harmonization, targetHash),
  };
}

/** Why the findings so far rule a decision out, by the server's own rules. What is merely missing rules nothing out. */
export function whyClosed(
  decision: HarmonizationDecision,
  entry: Entry,
  target: TargetDefinition,
): string | undefined {
  const { problems = [] } = harmonizeSummary(target, { ...entry, decision });
  const messageAt = (path: string) => problems.find((problem) => problem.field === path)?.message;
  const causes = checksFor(target.endpoint).flatMap((check) => {
    const verdict = entry.findings[check]?.verdict;
    if (!verdict || !messageAt(`findings.${check}.verdict`)) return [];
    return `${CHECK_LABELS[check].label} ${verdict === "unclear" ? "is " : ""}${VERDICT_LABELS[verdict]}`.toLowerCase();
  });
  if (messageAt("window") && missesCutoff(entry.window, target)) {
    causes.unshift("the figures are not those at the target's cutoff");
  }
  return causes.length > 0 ? `Not open while ${inList(causes)}.` : messageAt("decision");
}

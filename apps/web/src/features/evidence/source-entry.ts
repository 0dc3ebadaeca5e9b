import { harmonizeSummary } from "@priorwork/domain/harmonization";
import type { HarmonizationDecision, Measure } from "@priorwork/domain/plan";
import {
  type Check,
  CHECK_LABELS,
  checksFor,
  DECISIONS,
  VERDICT_LABELS,
  VERDICTS,
} from "@priorwork/domain/records";
import type { RouterOutputs } from "@/server/router";
import type { FormValues } from "@/ui/use-form";
import { figuresAsFields, typedFiguresAt } from "./figure-fields";

export type Source = RouterOutputs["sources"]["list"][number];
export type Entry = Parameters<typeof harmonizeSummary>[1];

/** A field is named by its path in the server's input, so that a problem finds it. */
export const field = (path: string) => `harmonization.${path}`;
export const findingField = (check: Check, part: "verdict" | "evidence") =>
  field(`findings.${check}.${part}`);

export const entryOf = (values: FormValues, measure: Measure): Entry => ({
  figures: typedFiguresAt(values, field("figures"), measure),
  overallFigures: typedFiguresAt(values, field("overallFigures"), measure),
  findings: Object.fromEntries(
    checksFor(measure.endpoint).map((check) => [
      check,
      {
        verdict: VERDICTS.find((verdict) => verdict === values[findingField(check, "verdict")]) ?? null,
        evidence: values[findingField(check, "evidence")]?.trim() ?? "",
      },
    ]),
  ),
  exclusiveAndExhaustive: Boolean(values[field("exclusiveAndExhaustive")]),
  decision: DECISIONS.find((decision) => decision === values[field("decision")]) ?? null,
  reason: values[field("reason")]?.trim() ?? "",
});

/** Judgements made against an earlier definition of the target are left out: they must be made again. */
export function fieldsOf(
  { name, citation, registryNumber, harmonization }: Source,
  targetHash: string,
): FormValues {
  if (!harmonization) return { name, citation, registryNumber };
  const stands = harmonization.targetHash === targetHash;
  const findings = Object.entries(harmonization.findings).flatMap(([check, { verdict, evidence }]) => [
    [field(`findings.${check}.verdict`), (stands && verdict) || ""],
    [field(`findings.${check}.evidence`), evidence],
  ]);
  return {
    name,
    citation,
    registryNumber,
    ...figuresAsFields(field("figures"), harmonization.figures),
    ...figuresAsFields(field("overallFigures"), harmonization.overallFigures),
    ...Object.fromEntries(findings),
    [field("exclusiveAndExhaustive")]: stands && harmonization.exclusiveAndExhaustive ? "on" : "",
    [field("decision")]: (stands && harmonization.decision) || "",
    [field("reason")]: harmonization.reason,
  };
}

/** Why the findings so far rule a decision out, by the server's own rules. What is merely missing rules nothing out. */
export function whyClosed(
  decision: HarmonizationDecision,
  entry: Entry,
  { endpoint }: Measure,
): string | undefined {
  const { problems = [] } = harmonizeSummary(endpoint, { ...entry, decision });
  const messageAt = (path: string) => problems.find((problem) => problem.field === path)?.message;
  const causes = checksFor(endpoint).flatMap((check) => {
    const verdict = entry.findings[check]?.verdict;
    if (!verdict || !messageAt(`findings.${check}.verdict`)) return [];
    return `${CHECK_LABELS[check].label} ${verdict === "unclear" ? "is " : ""}${VERDICT_LABELS[verdict]}`.toLowerCase();
  });
  return causes.length > 0
    ? `Not open while ${new Intl.ListFormat("en-GB").format(causes)}.`
    : messageAt("decision");
}

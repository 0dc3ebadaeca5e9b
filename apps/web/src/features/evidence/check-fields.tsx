"use client";

import { differenceAdvice } from "@priorwork/domain/harmonization";
import {
  type Check,
  CHECK_LABELS,
  EXCLUSIVE_AND_EXHAUSTIVE,
  checksFor,
  questionOf,
  type TargetDefinition,
  type Verdict,
  VERDICT_LABELS,
  verdictsFor,
} from "@priorwork/domain/records";
import { type ReactNode, useId } from "react";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { CheckboxField, SegmentedField, TextareaField } from "@/ui/form-fields";
import { Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import styles from "./evidence.module.css";
import { field, findingField } from "./source-entry";

/** What the target says on the matter of a check, to compare the study with. */
function targetSays(check: Check, target: TargetDefinition): string | undefined {
  const passages: Partial<Record<Check, string>> = {
    endpoint: target.outcome,
    coding: target.coding,
    followUp: target.timeOrigin ? `${target.cutoff}, from ${target.timeOrigin}` : target.cutoff,
    eligibility: target.population,
    comparator: target.treatment,
    analysisConventions: target.intercurrentEvents,
  };
  return passages[check];
}

function summaryAdvice(check: Check, verdict: Verdict, { endpoint }: TargetDefinition): string | undefined {
  if (verdict === "differs") return differenceAdvice(check, endpoint);
  if (verdict === "unclear")
    return "Nothing can be borrowed until this is resolved. Save the source undecided meanwhile, or do not borrow.";
  if (verdict === "breakdown")
    return "Enter the breakdown's own figures above, in place of the whole study's.";
  return undefined;
}

type CheckFieldsProps = {
  check: Check;
  verdict?: Verdict | null;
  target: TargetDefinition;
  /** These two default to what holds for summary figures. */
  verdicts?: readonly Verdict[];
  advice?: (verdict: Verdict) => string | undefined;
  /** What the record itself can offer as evidence. */
  cited?: string;
  /** Any field that the finding calls for. */
  children?: ReactNode;
};

export function CheckFields({
  check,
  verdict,
  target,
  verdicts = verdictsFor(check, target.endpoint),
  advice = (found) => summaryAdvice(check, found, target),
  cited,
  children,
}: CheckFieldsProps) {
  const id = useId();
  const { label } = CHECK_LABELS[check];
  const expected = targetSays(check, target);
  const form = useFormState();
  const evidence = findingField(check, "evidence");
  const checks = checksFor(target.endpoint);
  const previous = checks[checks.indexOf(check) - 1];
  const above = previous && form.values[findingField(previous, "evidence")]?.trim();
  const offer = (text: string | undefined, name: string) =>
    text &&
    !form.values[evidence] && (
      <Button
        size="sm"
        variant="ghost"
        aria-label={`${name}, for ${label.toLowerCase()}`}
        onClick={({ currentTarget }) => {
          form.set(evidence, text);
          currentTarget.closest("section")?.querySelector("textarea")?.focus();
        }}
      >
        {name}
      </Button>
    );
  const note = !form.error(findingField(check, "verdict")) && verdict && advice(verdict);
  return (
    <section className={styles.check} aria-labelledby={id}>
      <div>
        <h3 id={id}>{label}</h3>
        <p>{questionOf(check, target.endpoint)}</p>
        {expected && <blockquote>Target: {expected}</blockquote>}
      </div>
      <Stack gap={2}>
        <Row gap={1} className={styles.finding}>
          <SegmentedField
            name={findingField(check, "verdict")}
            label={`${label} finding`}
            hideLabel
            options={verdicts.map((value) => ({
              value,
              label: VERDICT_LABELS[value],
            }))}
          />
          {offer(cited, "Cite the steps")}
          {offer(above, "Evidence as above")}
        </Row>
        {note && (
          <Notice tone={verdict === "breakdown" ? "accent" : "warning"} role="status">
            {note}
          </Notice>
        )}
        {verdict === "reversed" && (
          <CheckboxField
            name={field("exclusiveAndExhaustive")}
            label={EXCLUSIVE_AND_EXHAUSTIVE}
            hint="Enter the figures as published: Priorwork reverses them."
          />
        )}
        <TextareaField
          name={evidence}
          label={`${label} evidence`}
          hideLabel
          rows={1}
          placeholder="Evidence: where this can be verified, such as a section or table"
        />
        {children}
      </Stack>
    </section>
  );
}

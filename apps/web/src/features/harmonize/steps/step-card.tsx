"use client";

import { choicesOf, CHOICE_WORDING, PROBLEM_WORDING, STEP_LIMITS, stepInWords } from "@priorwork/data/steps";
import { parseNumber } from "@priorwork/domain/plan";
import type { Problem } from "@priorwork/stats/schema";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Textarea } from "@/ui/inputs";
import { Stack } from "@/ui/layout";
import { Badge, Notice } from "@/ui/status";
import { KINDS } from "./kinds";
import { StepContext, type StepScope } from "./step-context";
import styles from "./steps.module.css";
import { asText, checkStep, type Fields, patched, type TypedStep } from "./typed-step";

const NUMBER_FIELDS = new Set(["min", "max", "above", "below", "cutoff", "multiply", "add"]);

const valueAt = (step: Fields, path: string) =>
  path.split(".").reduce<unknown>((value, key) => Reflect.get(Object(value), key), step);

/** A field that is merely blank is no fault in a step that is still being built. */
function messageAt(field: string, problems: Problem[], typed: TypedStep, isNew: boolean) {
  const problem = problems.find(({ path }) => path === field || path.replace(/\.\d+$/, "") === field);
  if (!problem) return undefined;
  const value = valueAt(typed, field);
  if (value === undefined) return isNew ? undefined : "This step needs it.";
  const isMistyped = NUMBER_FIELDS.has(field) && typeof value === "string" && !/^\d{4}-/.test(value);
  return (isMistyped && parseNumber(value).problem) || problem.message;
}

type StepCardProps = Pick<StepScope, "columns" | "tables" | "tallies"> & {
  number: number;
  typed: TypedStep;
  /** What only the data could show to be wrong with it. */
  refusal: Problem[];
  isOpen: boolean;
  isNew: boolean;
  onToggle: () => void;
  /** Left out where the step can only be read. */
  onChange?: (typed: TypedStep) => void;
  actions: ReactNode;
  /** Its problems and warnings, which show whether or not it is open. */
  children: ReactNode;
};

export function StepCard(props: StepCardProps) {
  const { number, typed, refusal, isNew, onToggle, onChange, actions, children, columns, tables, tallies } =
    props;
  const id = useId();
  const { label, description, Form } = KINDS[typed.step];
  const { step, problems: faults } = checkStep(typed);
  const problems = step ? refusal : faults;
  const isOpen = props.isOpen && Boolean(onChange);
  const change = (patch: Fields) => onChange?.(patched(typed, patch));
  const errorAt = (field: string) => messageAt(field, problems, typed, isNew);
  const choices = step ? choicesOf(step) : [];
  const reason = asText(typed.reason);
  const unplaced = step ? refusal.filter(({ path }) => !isOpen || path === "step") : [];
  const title = (
    <>
      <span className={styles.number}>{number}</span> {label}
    </>
  );

  return (
    <section className={styles.card} aria-label={`Step ${number}`} data-open={isOpen}>
      <header>
        <h3>
          {onChange ? (
            <button type="button" aria-expanded={isOpen} aria-controls={id} onClick={onToggle}>
              {title}
              <ChevronRight aria-hidden />
            </button>
          ) : (
            <span>{title}</span>
          )}
        </h3>
        {!step && <Badge tone={isNew ? "neutral" : "warning"}>Not finished</Badge>}
        {actions}
      </header>
      <Stack gap={3} className={styles.cardBody}>
        {!isOpen && (
          <div className={styles.words}>
            <p>{step ? stepInWords(step) : description}</p>
            {reason && <blockquote>{reason}</blockquote>}
          </div>
        )}
        <Stack gap={3} id={id} hidden={!isOpen} data-fields>
          {isOpen && (
            <StepContext value={{ values: typed, change, errorAt, columns, tables, tallies }}>
              <Form />
              {choices.map((chosen) => (
                <Notice
                  key={chosen.code}
                  action={
                    <Button
                      size="sm"
                      onClick={() => change({ [PROBLEM_WORDING[chosen.code].field ?? ""]: undefined })}
                    >
                      Withdraw
                    </Button>
                  }
                >
                  {CHOICE_WORDING[chosen.choice](`rows with ${PROBLEM_WORDING[chosen.code].having}`)}.
                </Notice>
              ))}
              <Field
                label="Reason for this step"
                optional={choices.length === 0}
                error={choices.length > 0 && !reason.trim() ? "A way out needs its reason." : undefined}
              >
                <Textarea
                  rows={1}
                  maxLength={STEP_LIMITS.reasonLength}
                  value={reason}
                  onChange={({ target }) => change({ reason: target.value || undefined })}
                />
              </Field>
            </StepContext>
          )}
        </Stack>
        {unplaced.map(({ path, message }) => (
          <Notice key={path} tone="danger">
            {message}
          </Notice>
        ))}
        {children}
      </Stack>
    </section>
  );
}

"use client";

import { type Goal, STEP_LIMITS, type StepName } from "@priorwork/data/steps";
import { sharpRateChanges } from "@priorwork/domain/harmonization";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button, type ButtonProps } from "@/ui/button";
import { Muted, Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { foundIn, ProblemNotice } from "../problems";
import { canonical, type Inputs } from "../sheet-fields";
import { useWorkbench } from "../workbench-context";
import { AddStep } from "./add-step";
import { columnsAfter, type Tables } from "./columns";
import { KINDS } from "./kinds";
import { StepCard } from "./step-card";
import styles from "./steps.module.css";
import { Suggestions } from "./suggestions";
import { problemsOfStep, type TypedStep } from "./typed-step";

/** The problems and warnings of one step, or with `null` those of the rows that are left. */
function Findings({ step }: { step: number | null }) {
  const { evaluated, isCurrent } = useWorkbench();
  if (!evaluated) return null;
  const { evaluation } = evaluated;
  const warnings = [
    ...sharpRateChanges(evaluation.flow),
    ...evaluation.warnings.filter(({ code }) => code !== "noParticipant"),
  ];
  const problems = foundIn(evaluation);
  const id = problems[0]?.cause.step === step ? "first-problem" : undefined;
  return (
    <Stack id={id} gap={2} className={styles.findings} data-stale={!isCurrent}>
      {problems
        .filter(({ cause }) => cause.step === step)
        .map((found) => (
          <ProblemNotice key={`${found.title} ${found.cause.column} ${found.place.cause}`} {...found} />
        ))}
      {warnings
        .filter((warning) => warning.step === step)
        .map(({ message }, index) => (
          <Notice key={index}>{message}</Notice>
        ))}
    </Stack>
  );
}

const TITLE = "h3 button";

const Tool = ({ label, ...props }: ButtonProps & { label: string }) => (
  <Button variant="ghost" size="sm" aria-label={label} title={label} {...props} />
);

/** Follow-up starts with the target's cutoff. The unit of the file's times is for the user to say. */
const newStep = (step: StepName, { window, timeline }: Goal): TypedStep => ({
  ...KINDS[step].blank,
  ...(step === "window" && { cutoff: window?.cutoff }),
  ...(step === "survival" && timeline),
  ...(step === "intervals" && { cutoff: timeline?.cutoff }),
  step,
});

export function StepList({ tables, goal }: { tables: Tables; goal: Goal }) {
  const { sheet, edit, evaluated, mayEdit } = useWorkbench();
  const { steps } = sheet;
  const evaluation = evaluated?.evaluation;
  const faults = evaluation?.refusal.length ? evaluation.refusal : (evaluated?.obstacles ?? []);
  const judged: TypedStep[] = evaluated ? JSON.parse(evaluated.inputs).steps : [];
  const list = useRef<HTMLOListElement>(null);
  const undo = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState<{ index: number; isNew?: boolean }>();
  const [removed, setRemoved] = useState<{ index: number; step: TypedStep }>();

  function rearrange(next: TypedStep[], opened: typeof open, focus?: [index: number, selector: string]) {
    flushSync(() => {
      edit({ steps: next });
      setOpen(opened);
      setRemoved(undefined);
    });
    if (focus) list.current?.children[focus[0]]?.querySelector<HTMLElement>(focus[1])?.focus();
  }

  function move(from: number, by: 1 | -1) {
    const [step, to] = [steps[from], from + by];
    if (!step) return;
    const isAtEnd = to === 0 || to === steps.length - 1;
    const opened = open?.index === from ? { ...open, index: to } : undefined;
    rearrange(steps.toSpliced(from, 1).toSpliced(to, 0, step), opened, [
      to,
      `[data-by="${isAtEnd ? -by : by}"]`,
    ]);
  }

  function remove(index: number, step: TypedStep) {
    rearrange(steps.toSpliced(index, 1), undefined);
    flushSync(() => setRemoved({ index, step }));
    undo.current?.focus();
  }

  const add = (name: StepName) =>
    rearrange([...steps, newStep(name, goal)], { index: steps.length, isNew: true }, [
      steps.length,
      "[data-fields] :is(select, input)",
    ]);
  function confirm({ steps: next, ...rest }: Partial<Inputs> & Pick<Inputs, "steps">) {
    edit(rest);
    const first = next.findIndex((step) => !steps.includes(step));
    rearrange(next, undefined, [Math.max(first, 0), TITLE]);
  }
  const hasRoom = mayEdit && steps.length < STEP_LIMITS.steps;

  return (
    <>
      <ol ref={list} className={styles.list}>
        {steps.map((typed, index) => {
          // While the evaluation is behind, it may be of other steps in this place.
          const isEvaluated = evaluation?.steps[index]?.step === typed.step;
          return (
            <li key={index}>
              <StepCard
                key={typed.step}
                {...{ typed, tables }}
                number={index + 1}
                columns={open?.index === index ? columnsAfter(steps.slice(0, index), tables) : []}
                tallies={(isEvaluated && evaluation.flow[index]?.codes) || []}
                refusal={canonical(judged[index]) === canonical(typed) ? problemsOfStep(faults, index) : []}
                isOpen={open?.index === index}
                isNew={open?.index === index && Boolean(open.isNew)}
                onToggle={() => setOpen(open?.index === index ? undefined : { index })}
                onChange={mayEdit ? (next) => edit({ steps: steps.with(index, next) }) : undefined}
                actions={
                  mayEdit && (
                    <>
                      <Tool
                        label={`Move step ${index + 1} up`}
                        data-by={-1}
                        disabled={index === 0}
                        onClick={() => move(index, -1)}
                      >
                        <ArrowUp aria-hidden />
                      </Tool>
                      <Tool
                        label={`Move step ${index + 1} down`}
                        data-by={1}
                        disabled={index === steps.length - 1}
                        onClick={() => move(index, 1)}
                      >
                        <ArrowDown aria-hidden />
                      </Tool>
                      <Tool label={`Remove step ${index + 1}`} onClick={() => remove(index, typed)}>
                        <Trash2 aria-hidden />
                      </Tool>
                    </>
                  )
                }
              >
                {isEvaluated && <Findings step={index} />}
              </StepCard>
            </li>
          );
        })}
      </ol>
      <Stack gap={2} className={styles.strip}>
        {steps.length === 0 && !mayEdit && <Muted>There are no steps yet.</Muted>}
        {removed && (
          <Row role="status">
            <Muted>
              Removed step {removed.index + 1}, {KINDS[removed.step.step].label}.
            </Muted>
            <Button
              ref={undo}
              size="sm"
              onClick={() =>
                rearrange(steps.toSpliced(removed.index, 0, removed.step), undefined, [removed.index, TITLE])
              }
            >
              Undo
            </Button>
          </Row>
        )}
        <Findings step={null} />
      </Stack>
      {hasRoom && <Suggestions {...{ tables, goal }} onConfirm={confirm} />}
      {hasRoom && <AddStep {...{ steps, goal }} onAdd={add} />}
    </>
  );
}

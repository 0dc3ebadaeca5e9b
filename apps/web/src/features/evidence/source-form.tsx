"use client";

import { type BaselineSummary, countOf } from "@priorwork/data/steps";
import { harmonizeSummary } from "@priorwork/domain/harmonization";
import {
  checkInput,
  checksFor,
  problemsUnder,
  saveSourceInput,
  type TargetDefinition,
} from "@priorwork/domain/records";
import { useRef } from "react";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { ButtonLink } from "@/ui/button";
import { Form, FormFooter, SubmitButton, useFormState } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Columns, Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import type { Target } from "../shell/load";
import { type TargetPlace, targetPath } from "../shell/paths";
import { typedLinesAt } from "./baseline-entry";
import { BaselineFields } from "./baseline-fields";
import { CheckFields } from "./check-fields";
import { DecisionPanel } from "./decision-panel";
import styles from "./evidence.module.css";
import { FigureFields } from "./figure-fields";
import { OptionalPanel } from "./optional-panel";
import { PocockPanel } from "./pocock-fields";
import { type Entry, entryOf, field, fieldsOf, type Source, whyClosed } from "./source-entry";
import { StepsApplied } from "./steps-applied";
import { StudyFields } from "./study-fields";
import { WindowField } from "./window-field";

function Study({ entry, target }: { entry: Entry; target: TargetDefinition }) {
  const isBreakdown = Object.values(entry.findings).some(({ verdict }) => verdict === "breakdown");
  const subject = target.endpoint === "effect" ? "Treatment effect" : "Control arm";
  return (
    <Panel title="The study">
      <StudyFields />
      <FigureFields
        prefix={field("figures")}
        measure={target}
        legend={`${subject}, ${isBreakdown ? "in the published breakdown" : "as published"}`}
      />
      <Columns min="wide">
        <WindowField name={field("window")} value={entry.window} target={target} />
        <div />
      </Columns>
      {isBreakdown && (
        <FigureFields
          prefix={field("overallFigures")}
          measure={target}
          legend="The whole study"
          hint="Optional. The breakdown is reconciled against these figures."
        />
      )}
    </Panel>
  );
}

function BaselinePanel({ current }: { current: BaselineSummary[] }) {
  const { length } = typedLinesAt(useFormState().values, field("baseline"));
  return (
    <OptionalPanel title="Baseline characteristics" gist={length > 0 ? countOf(length, "line") : undefined}>
      <Stack className={styles.preamble}>
        <Muted>
          Of the participants in the figures above. They are compared with the current trial's by name.
        </Muted>
        <BaselineFields
          prefix={field("baseline")}
          counterpart={{ name: "the current trial", baseline: current }}
        />
      </Stack>
    </OptionalPanel>
  );
}

type SourceFormProps = {
  place: TargetPlace;
  target: Target;
  currentBaseline: BaselineSummary[];
  source?: Source;
  /** The address of the next source that waits for a decision. */
  next?: string;
};

export function SourceForm({ place, target, currentBaseline, source, next }: SourceFormProps) {
  const { definition } = target;
  const evidence = targetPath(place, "evidence");
  const stopsHere = useRef(false);
  useHoldPage();
  const form = useForm({
    initial: source ? fieldsOf(source, target.substanceHash) : {},
    async submit(values) {
      const onward = (!stopsHere.current && next) || evidence;
      stopsHere.current = false;
      const typed = entryOf(values, definition);
      const lines = typedLinesAt(values, field("baseline"));
      const input = checkInput(saveSourceInput, {
        ...values,
        projectId: place.projectId,
        sourceId: source?.id,
        detailsHash: source?.detailsHash,
        harmonization: {
          targetId: target.id,
          targetHash: target.substanceHash,
          baseRevision: source?.harmonization?.revision,
          ...typed,
          baseline: lines.length > 0 ? lines : undefined,
        },
      });
      // Both kinds of problem at once, so that one attempt shows everything that is wrong.
      const broken = problemsUnder("harmonization", harmonizeSummary(definition, typed).problems ?? []);
      if (input.problems || broken.length > 0)
        throw new InputProblems([...(input.problems ?? []), ...broken]);
      await api.sources.save.mutate(input.value);
      return onward;
    },
  });
  useLeaveWarning(form.isUnsaved);

  const entry = entryOf(form.values, definition);
  const steps = harmonizeSummary(definition, { ...entry, decision: null }).value?.steps ?? [];
  const save = entry.decision ? "Save source" : "Save as undecided";
  return (
    <Form form={form}>
      <Study entry={entry} target={definition} />
      <Panel
        title="The checks"
        description="Compare the study with the target. To borrow, each needs a finding and its evidence."
        flush
      >
        {checksFor(definition.endpoint).map((check) => (
          <CheckFields
            key={check}
            check={check}
            verdict={entry.findings[check]?.verdict}
            target={definition}
          />
        ))}
      </Panel>
      <BaselinePanel current={currentBaseline} />
      <PocockPanel />
      <DecisionPanel whyClosed={(decision) => whyClosed(decision, entry, definition)}>
        <StepsApplied steps={steps} measure={definition} />
      </DecisionPanel>
      <FormFooter label={next ? "Save and go to the next undecided" : save}>
        {next && (
          <SubmitButton variant="secondary" onClick={() => (stopsHere.current = true)}>
            {save}
          </SubmitButton>
        )}
        <ButtonLink href={evidence} variant="ghost">
          Cancel
        </ButtonLink>
      </FormFooter>
    </Form>
  );
}

"use client";

import { currentArms } from "@priorwork/domain/plan";
import {
  CHECK_LABELS,
  checksFor,
  MASKING_LABELS,
  questionOf,
  type TargetDefinition,
  TEXT_LIMITS,
  VERDICT_LABELS,
} from "@priorwork/domain/records";
import { capitalize } from "@priorwork/domain/wording";
import { useRef } from "react";
import { api } from "@/trpc/client";
import { Form, FormFooter, useFormState } from "@/ui/form";
import { SegmentedField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { EntryTerms } from "../cuts/cut-forms";
import { FigureFields } from "../evidence/figure-fields";
import { field, findingField } from "../evidence/source-entry";
import { WindowField } from "../evidence/window-field";
import { targetPath } from "../shell/paths";
import { MeasureFields } from "../targets/target-form";
import { hasDoubts, readQuickStart, targetSoFar, typedOutcomes } from "./quick-entry";

const { matches, differs, unclear } = VERDICT_LABELS;
const FINDINGS = optionsOf({ matches, differs, unclear });

function Trial() {
  return (
    <Panel title="Your trial">
      <Columns min="wide">
        <TextField
          name="project.name"
          label="Project name"
          hint="The trial's short name or protocol number."
        />
        <SegmentedField name="project.masking" label="Masking" options={optionsOf(MASKING_LABELS)} />
      </Columns>
      <TextField name="population" label="Population" hint="Who the result is about." />
      <Columns min="wide">
        <TextField
          name="outcome"
          label="Outcome"
          hint="What counts, such as death from any cause."
          maxLength={TEXT_LIMITS.name}
        />
        <TextField
          name="cutoff"
          label="Cutoff"
          hint="When it is assessed, such as day 30, or whole follow-up."
        />
      </Columns>
    </Panel>
  );
}

function Study({ target }: { target: TargetDefinition }) {
  const { values } = useFormState();
  const subject = target.endpoint === "effect" ? "Treatment effect" : "Control arm";
  return (
    <>
      <Panel
        title="An earlier study"
        description="More can be added afterwards, also from participant files."
      >
        <TextField name="name" label="Study name" />
        <FigureFields prefix={field("figures")} measure={target} legend={`${subject}, as published`} />
        <WindowField name={field("window")} value={values[field("window")]} target={target} />
      </Panel>
      <Panel
        title="The checks"
        description="Does the study measure what your trial does? These go on record as your findings."
      >
        <Columns min="wide">
          {checksFor(target.endpoint).map((check) => (
            <SegmentedField
              key={check}
              name={findingField(check, "verdict")}
              label={`${CHECK_LABELS[check].label} finding`}
              hint={questionOf(check, target.endpoint)}
              options={FINDINGS}
            />
          ))}
        </Columns>
        <TextField
          name="evidence"
          label="Evidence"
          hint="Where each of these findings can be verified, such as a report's sections."
        />
        {hasDoubts(values, target) ? (
          <Notice tone="warning" role="status">
            Nothing can be borrowed from it yet. It is saved as undecided, and its own form then shows what is
            possible.
          </Notice>
        ) : (
          <TextField name={field("reason")} label="Reason for borrowing from it" />
        )}
      </Panel>
    </>
  );
}

function Outcomes({ target }: { target: TargetDefinition }) {
  return (
    <Panel
      title="Your trial's final outcomes"
      description="Leave these blank while the trial is blind. You can then plan with hypothetical ones."
    >
      {currentArms(target.endpoint).map((arm) => (
        <FigureFields key={arm} prefix={arm} measure={target} legend={capitalize(arm)} hint="" />
      ))}
      <EntryTerms asCustodian={false} unblinds={typedOutcomes(useFormState().values, target) !== undefined} />
    </Panel>
  );
}

/** A project, its target, one source and any outcomes, through the same use cases as their own forms. */
export function QuickStartForm() {
  // After a lost connection, a second attempt goes on from what was made.
  const made = useRef<{ projectId?: string; targetId?: string; sourceId?: string }>({});
  const form = useForm<FormValues>({
    initial: { endpoint: "binary", contrast: "difference" },
    async submit(values) {
      const { project, target, source, harmonization, outcomes } = readQuickStart(values);
      const ids = made.current;
      const projectId = (ids.projectId ??= (await api.projects.create.mutate(project)).id);
      const targetId = (ids.targetId ??= (await api.targets.create.mutate({ projectId, ...target })).id);
      const study = { ...source, projectId, harmonization: { targetId, ...harmonization } };
      ids.sourceId ??= (await api.sources.save.mutate(study)).id;
      if (outcomes) {
        await api.cuts.enter.mutate({
          projectId,
          kind: "final",
          outcomes: { [targetId]: outcomes },
          confirmUnblinding: true,
        });
      }
      return targetPath(
        { projectId, targetId },
        harmonization.decision ? "analysis" : `evidence/${ids.sourceId}`,
      );
    },
  });
  useLeaveWarning(form.isUnsaved);
  const target = targetSoFar(form.values);
  return (
    <Form form={form}>
      <Trial />
      <MeasureFields />
      <Study target={target} />
      <Outcomes target={target} />
      <FormFooter
        label={hasDoubts(form.values, target) ? "Create the project" : "Create the project and borrow"}
      />
    </Form>
  );
}

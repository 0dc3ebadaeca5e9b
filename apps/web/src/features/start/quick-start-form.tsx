"use client";

import { currentArms } from "@priorwork/domain/plan";
import { MASKING_LABELS, type TargetDefinition, TEXT_LIMITS } from "@priorwork/domain/records";
import { capitalize } from "@priorwork/domain/wording";
import { type ReactNode, useState } from "react";
import { api } from "@/trpc/client";
import { Form, FormFooter, useFormState } from "@/ui/form";
import { SegmentedField, TextField } from "@/ui/form-fields";
import { Columns, Stack } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { EntryTerms } from "../cuts/cut-forms";
import { FigureFields } from "../evidence/figure-fields";
import { field } from "../evidence/source-entry";
import { WindowField } from "../evidence/window-field";
import { targetPath } from "../shell/paths";
import { MeasureFields } from "../targets/measure-fields";
import { BriefChecks } from "./brief-checks";
import { hasDoubts, USUAL_REASON } from "./brief-judgement";
import { readQuickStart, targetSoFar, typedOutcomes, UNNAMED_STUDY } from "./quick-entry";

function Project() {
  return (
    <Panel title="Your trial">
      <Columns min="wide">
        <TextField
          name="project.name"
          label="Project name"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the page is this form
          autoFocus
          hint="The trial's short name or protocol number."
        />
        <SegmentedField name="project.masking" label="Masking" options={optionsOf(MASKING_LABELS)} />
      </Columns>
    </Panel>
  );
}

function Estimand() {
  return (
    <Panel title="What is estimated">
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
        <TextField name="name" label="Study name" optional placeholder={UNNAMED_STUDY} />
        <FigureFields prefix={field("figures")} measure={target} legend={`${subject}, as published`} />
        <WindowField name={field("window")} value={values[field("window")]} target={target} />
      </Panel>
      <BriefChecks
        endpoint={target.endpoint}
        description="Does the study measure what your trial does? These go on record as your findings."
      />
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

type Made = { projectId?: string; targetId?: string; sourceId?: string };

/** A part that is on record is not sent again, so it can no longer be changed here. */
const Part = ({ madeAs, children }: { madeAs?: string; children: ReactNode }) => (
  <fieldset disabled={madeAs !== undefined}>
    <Stack>{children}</Stack>
  </fieldset>
);

/** A project, its target, one source and any outcomes, through the same use cases as their own forms. */
export function QuickStartForm() {
  // After a refusal or a lost connection, a second attempt goes on from what was made.
  const [made, setMade] = useState<Made>({});

  async function create(values: FormValues, ids: Made) {
    const { project, target, source, harmonization, outcomes } = readQuickStart(values);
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
  }

  const form = useForm<FormValues>({
    initial: { endpoint: "binary", contrast: "difference", ...USUAL_REASON },
    submit(values) {
      const ids = { ...made };
      return create(values, ids).catch((error: unknown) => {
        setMade(ids);
        throw error;
      });
    },
  });
  useLeaveWarning(form.isUnsaved);
  const target = targetSoFar(form.values);
  const label = hasDoubts(form.values, target.endpoint)
    ? "Create the project"
    : "Create the project and borrow";
  return (
    <Form form={form}>
      <Part madeAs={made.projectId}>
        <Project />
      </Part>
      <Part madeAs={made.targetId}>
        <Estimand />
        <MeasureFields />
      </Part>
      <Part madeAs={made.sourceId}>
        <Study target={target} />
      </Part>
      <Outcomes target={target} />
      {made.projectId && (
        <Notice role="status" title="The project is partly made">
          What is greyed out above is on record, and can be changed later in the project.
        </Notice>
      )}
      <FormFooter label={made.projectId ? "Finish the project" : label} />
    </Form>
  );
}

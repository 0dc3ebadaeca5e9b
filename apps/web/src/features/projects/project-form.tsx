"use client";

import { MASKING_LABELS, projectInput } from "@priorwork/domain/records";
import { createProjectInput } from "@priorwork/domain/review";
import { useState } from "react";
import type { z } from "zod";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Disclosure } from "@/ui/disclosure";
import { Form, FormFooter } from "@/ui/form";
import { CheckboxField, DayField, SegmentedField, TextareaField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { useForm } from "@/ui/use-form";
import { projectPath } from "../shell/paths";

function Essentials() {
  return (
    <>
      <TextField name="name" label="Project name" hint="The trial's short name or protocol number." />
      <SegmentedField name="masking" label="Masking" options={optionsOf(MASKING_LABELS)} />
    </>
  );
}

function Details() {
  return (
    <>
      <Columns>
        <TextField
          name="registryNumber"
          label="Registry number"
          optional
          hint="Keeps this trial out of its own history."
        />
        <DayField name="firstEnrolment" label="First enrolment" optional />
        <DayField name="databaseLock" label="Database lock" optional />
      </Columns>
      <TextareaField name="description" label="Description" optional />
    </>
  );
}

export function NewProjectForm() {
  const form = useForm({
    initial: { alreadyUnblinded: "" },
    async submit(values) {
      const { id: projectId } = await api.projects.create.mutate(
        checked(createProjectInput, { ...values, alreadyUnblinded: Boolean(values.alreadyUnblinded) }),
      );
      return projectPath(projectId, "targets/new");
    },
  });
  return (
    <Form form={form}>
      <Essentials />
      <CheckboxField
        name="alreadyUnblinded"
        label="The team has already seen this trial's outcomes"
        hint="The project then starts unblinded, for good, and every analysis in it is post hoc."
      />
      <Disclosure summary="Registry number, dates and description">
        <Details />
      </Disclosure>
      <FormFooter label="Create project" />
    </Form>
  );
}

export function ProjectSettingsForm({
  projectId,
  project,
}: {
  projectId: string;
  project: z.output<typeof projectInput>;
}) {
  const [over, setOver] = useState(project);
  const form = useForm({
    initial: {
      ...project,
      firstEnrolment: project.firstEnrolment ?? "",
      databaseLock: project.databaseLock ?? "",
    },
    async submit(values) {
      await api.projects.update.mutate({ projectId, over, ...checked(projectInput, values) });
    },
    onDone: (): void => form.reset(),
  });
  // The page follows colleagues' changes, but one that came after the first keystroke has not been taken into account.
  if (!form.isUnsaved && over !== project) setOver(project);
  return (
    <Form form={form}>
      <Essentials />
      <Details />
      <FormFooter label="Save changes" saved="Saved" />
    </Form>
  );
}

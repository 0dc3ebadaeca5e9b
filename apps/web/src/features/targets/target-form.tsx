"use client";

import {
  measurementOf,
  substanceOf,
  type TargetDefinition,
  targetDefinition,
} from "@priorwork/domain/records";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { ButtonLink } from "@/ui/button";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { projectPath, type TargetPlace, targetPath } from "../shell/paths";
import { TargetFields } from "./target-fields";

export function NewTargetForm({ projectId, isFirst }: { projectId: string; isFirst: boolean }) {
  const form = useForm({
    initial: {
      endpoint: "binary",
      contrast: "difference",
      missingOutcomes: "Left out",
      lostBeforeCutoff: "Left out",
    },
    async submit(values) {
      const { id: targetId } = await api.targets.create.mutate({
        projectId,
        ...checked(targetDefinition, values),
      });
      return targetPath({ projectId, targetId }, isFirst ? "evidence/new" : "evidence");
    },
  });
  return (
    <Form form={form}>
      <TargetFields isNew />
      <FormFooter label="Create target" />
    </Form>
  );
}

const differs = (saved: FormValues, typed: FormValues) =>
  Object.entries(saved).some(([name, value]) => typed[name]?.trim() !== value);

export function EditTargetForm({
  place,
  target,
  revision,
}: {
  place: TargetPlace;
  target: TargetDefinition;
  revision: number;
}) {
  const back = projectPath(place.projectId, "targets");
  useHoldPage();
  const form = useForm({
    initial: target,
    async submit(values) {
      await api.targets.update.mutate({
        ...place,
        baseRevision: revision,
        ...checked(targetDefinition, values),
      });
      return back;
    },
  });
  const reopens = differs(substanceOf(target), form.values);
  return (
    <Form form={form}>
      <TargetFields />
      {reopens && (
        <Notice tone="warning" role="status" title="This change reopens the target's harmonizations">
          No source can be borrowed from until it has been checked against the new definition and decided
          again.
          {differs(measurementOf(target), form.values) &&
            " Outcomes already entered for this target must be entered again."}{" "}
          {form.values.unit !== target.unit &&
            "Figures typed in the draft are not converted to the new unit, so check them. "}
          Saved versions stay as they are.
        </Notice>
      )}
      <FormFooter label={reopens ? "Save and reopen harmonizations" : "Save changes"}>
        <ButtonLink href={back} variant="ghost">
          Cancel
        </ButtonLink>
      </FormFooter>
    </Form>
  );
}

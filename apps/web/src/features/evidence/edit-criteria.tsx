"use client";

import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";

export function EditCriteria({
  projectId,
  selectionCriteria,
}: {
  projectId: string;
  selectionCriteria: string;
}) {
  return (
    <ConfirmDialog
      trigger={<Button size="sm">{selectionCriteria ? "Edit" : "Record"} criteria</Button>}
      title="Selection criteria"
      description="How studies were searched for and chosen. These hold for every target in the project."
      confirm="Save criteria"
      initial={{ selectionCriteria }}
      submit={(values) => api.projects.setSelectionCriteria.mutate({ projectId, ...values })}
    >
      <TextareaField
        name="selectionCriteria"
        label="Criteria"
        hint="Where and when you searched, with which terms, and what ruled a study in or out."
        style={{ minHeight: "8lh" }}
      />
    </ConfirmDialog>
  );
}

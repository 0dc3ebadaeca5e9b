"use client";

import { useState } from "react";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { useFormState } from "@/ui/form";
import { TextareaField } from "@/ui/form-fields";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";

/** Shows what a colleague saved while the dialog was open. */
function Clash({ theirs }: { theirs: string }) {
  const { values, set, problems } = useFormState();
  if (problems.length === 0 || theirs === values.over) return null;
  return (
    <Notice tone="warning" title="Someone has changed the criteria meanwhile">
      <Stack gap={2}>
        <p>{theirs ? `They now read: “${theirs}”` : "They are now empty."}</p>
        <div>
          <Button size="sm" onClick={() => set("over", theirs)}>
            Let my text replace theirs
          </Button>
        </div>
      </Stack>
    </Notice>
  );
}

export function EditCriteria({
  projectId,
  selectionCriteria,
}: {
  projectId: string;
  selectionCriteria: string;
}) {
  const [stored, setStored] = useState(selectionCriteria);
  return (
    <ConfirmDialog
      trigger={<Button size="sm">{selectionCriteria ? "Edit" : "Record"} criteria</Button>}
      title="Selection criteria"
      description="How studies were searched for and chosen. These hold for every target in the project."
      confirm="Save criteria"
      initial={{ selectionCriteria, over: selectionCriteria }}
      submit={async (values) => {
        // The page stands still under a dialog, so it cannot say what a colleague has saved.
        setStored((await api.projects.get.query({ projectId })).selectionCriteria);
        await api.projects.setSelectionCriteria.mutate({ projectId, ...values });
      }}
    >
      <TextareaField
        name="selectionCriteria"
        label="Criteria"
        hint="Where and when you searched, with which terms, and what ruled a study in or out."
        style={{ minHeight: "8lh" }}
      />
      <Clash theirs={stored} />
    </ConfirmDialog>
  );
}

"use client";

import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";

const ACTS = {
  archive: {
    title: "Archive this project?",
    description:
      "Its members can still read and export everything, and nobody can change anything. Open invitations end. A lead can restore it.",
    label: "Archive project",
  },
  restore: {
    title: "Restore this project?",
    description: "Its members can work in it again, in the roles that they have now.",
    label: "Restore project",
  },
};

export function ArchiveButton({ projectId, act }: { projectId: string; act: keyof typeof ACTS }) {
  const { label, ...text } = ACTS[act];
  return (
    <ConfirmDialog
      {...text}
      trigger={<Button>{label}</Button>}
      confirm={label}
      initial={{ reason: "" }}
      submit={({ reason = "" }) => api.archive[act].mutate({ projectId, reason })}
    >
      <TextareaField name="reason" label="Reason" />
    </ConfirmDialog>
  );
}

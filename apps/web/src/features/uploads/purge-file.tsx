"use client";

import { purgeFileInput } from "@priorwork/domain/records";
import { useQueryClient } from "@tanstack/react-query";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";
import { Facts } from "@/ui/layout";
import type { ListedFile } from "./use-files";

export function PurgeFile({ projectId, file }: { projectId: string; file: ListedFile }) {
  const queries = useQueryClient();
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" variant="ghost" aria-label={`Purge ${file.name}`}>
          Purge
        </Button>
      }
      title={`Purge “${file.name}”?`}
      description="For a file whose sharing agreement has ended. This cannot be undone."
      confirm="Purge file"
      danger
      submit={async ({ reason }) => {
        await api.files.purge.mutate(checked(purgeFileInput, { projectId, fileId: file.id, reason }));
        await queries.invalidateQueries();
      }}
    >
      <Facts
        rows={[
          ["Goes", "The file itself, its preview and every row of it. No step can run on it again."],
          [
            "Stays",
            "Its name and hash, the steps, the recorded counts and figures, the decisions and versions that rest on them, and the audit trail. For a time to event the figures are a life table: how many had the event or were censored at each time, with no identifier or other column.",
          ],
        ]}
      />
      <TextareaField name="reason" label="Reason for the purge" />
    </ConfirmDialog>
  );
}

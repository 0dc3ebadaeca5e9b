"use client";

import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { declareUnblindingInput } from "@priorwork/domain/review";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { DayField, TextareaField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { UnblindingConsent } from "../cuts/unblinding-consent";

export function DeclareUnblinding({ projectId, isBlind }: { projectId: string; isBlind: boolean }) {
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm">
          {isBlind ? "Declare outcomes seen elsewhere" : "Declare an earlier unblinding"}
        </Button>
      }
      title="Declare that outcomes were seen elsewhere"
      description="The server cannot know what the team saw outside it. A plan that was locked after this date becomes post hoc."
      confirm="Declare"
      danger
      submit={async (values) => {
        const declared = { ...values, projectId, confirmUnblinding: Boolean(values.confirmUnblinding) };
        await api.projects.declareUnblinding.mutate(checked(declareUnblindingInput, declared));
      }}
    >
      <Columns>
        <DayField name="date" label="First seen on" />
        <TextField
          name="time"
          label="At"
          unit="UTC"
          placeholder="HH:MM"
          optional
          hint="Without it, the whole day counts."
        />
      </Columns>
      <TextareaField name="reason" label="Who saw which outcomes, and where" />
      <UnblindingConsent warning={UNBLINDING_WARNINGS.declared} />
    </ConfirmDialog>
  );
}

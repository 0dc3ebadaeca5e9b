"use client";

import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { releaseInput } from "@priorwork/domain/review";
import type { RouterOutputs } from "@/server/router";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { CheckboxField } from "@/ui/form-fields";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { quotedNames } from "@priorwork/domain/wording";
import { UnpassedNotice } from "../covariates/unpassed-notice";
import { UnblindingConsent } from "../cuts/unblinding-consent";
import { SigningDialog } from "./signing-dialog";

type ReleaseProps = {
  projectId: string;
  cutId: string;
  /** A sentence for each target whose latest version would miss the lock. */
  unlocked: string[];
} & RouterOutputs["review"]["release"];

/** A lock can be withdrawn while the dialog is open, and the server then answers by asking for this. */
function NoPlanWarning({ unplanned }: Pick<ReleaseProps, "unplanned">) {
  const refusal = useFormState().problems.find(({ field }) => field === "confirmNoPlan");
  if (unplanned.length === 0 && !refusal) return null;
  const names = quotedNames(unplanned);
  return (
    <Notice tone="danger" title={`No plan is locked for ${names || "a target"}`}>
      <Stack gap={2}>
        <p>Every analysis of it will be post hoc, and no later approval can change that.</p>
        <CheckboxField
          name="confirmNoPlan"
          label="Release without a locked plan"
          refusal="Tick this to go on."
        />
      </Stack>
    </Notice>
  );
}

export function ReleaseDialog({
  projectId,
  cutId,
  name,
  hash,
  isBlind,
  unplanned,
  unpassed,
  unlocked,
}: ReleaseProps) {
  return (
    <SigningDialog
      trigger={<Button size="sm">Release</Button>}
      title={`Release “${name}”?`}
      description="Every member will see its figures, for all targets, and each plan in force runs on them. It cannot be sealed again."
      signed={{ name: `The release of the cut “${name}”`, hash }}
      confirm="Sign and release"
      danger
      submit={async ({ confirmUnblinding, confirmNoPlan, ...values }) => {
        const confirmed = {
          confirmUnblinding: Boolean(confirmUnblinding),
          confirmNoPlan: Boolean(confirmNoPlan),
        };
        await api.cuts.release.mutate(checked(releaseInput, { ...values, ...confirmed, projectId, cutId }));
      }}
    >
      {isBlind && <NoPlanWarning unplanned={unplanned} />}
      {unpassed.map((each) => (
        <UnpassedNotice key={each.target} cut={name} {...each} />
      ))}
      {isBlind && unlocked.length > 0 && (
        <Notice tone="warning" title="Later changes will be post hoc">
          {unlocked.join(" ")}
        </Notice>
      )}
      {isBlind && <UnblindingConsent warning={UNBLINDING_WARNINGS.release} />}
    </SigningDialog>
  );
}

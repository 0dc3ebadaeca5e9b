"use client";

import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { UnblindingConsent } from "./unblinding-consent";

type ReleaseProps = { projectId: string; cutId: string; name: string; blind: boolean };

export function ReleaseCut({ projectId, cutId, name, blind }: ReleaseProps) {
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Release</Button>}
      title={`Release “${name}”?`}
      description="Every member will see its figures, for all targets, and every result that was computed from them. It cannot be sealed again."
      confirm={blind ? "Release and unblind" : "Release cut"}
      danger
      submit={(values) =>
        api.cuts.release.mutate({ projectId, cutId, confirmUnblinding: Boolean(values.confirmUnblinding) })
      }
    >
      {blind && <UnblindingConsent warning={UNBLINDING_WARNINGS.release} />}
    </ConfirmDialog>
  );
}

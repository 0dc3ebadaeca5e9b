"use client";

import { signRunInput } from "@priorwork/domain/review";
import { PenLine } from "lucide-react";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { SigningDialog, VerdictFields, verdictIn } from "./signing-dialog";

type SignResultProps = { projectId: string; runId: string; name: string; hash: string };

export function SignResult({ projectId, runId, name, hash }: SignResultProps) {
  return (
    <SigningDialog
      trigger={
        <Button>
          <PenLine aria-hidden />
          Sign this result
        </Button>
      }
      title="Sign this result"
      description="Your signature covers the stored result with its scenarios. It does not change their labels."
      signed={{ name, hash }}
      initial={{ meaning: "approval", hasSeenOutcomes: "yes" }}
      confirm="Sign"
      submit={async (values) => {
        await api.review.signRun.mutate(checked(signRunInput, { ...verdictIn(values), projectId, runId }));
      }}
    >
      <VerdictFields approval="I have reviewed this result and approve it." unblinds={false} />
    </SigningDialog>
  );
}

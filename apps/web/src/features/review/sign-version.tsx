"use client";

import { type Label, LABEL_NAMES } from "@priorwork/domain/labels";
import { signVersionInput, type Verdict } from "@priorwork/domain/review";
import { PenLine } from "lucide-react";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import type { TargetPlace } from "../shell/paths";
import { SigningDialog, VerdictFields, verdictIn } from "./signing-dialog";
import type { Review } from "./types";

type SignVersionProps = {
  place: TargetPlace;
  number: number;
  target: string;
  /** Of the content that the page shows. */
  hash: string;
  labelIfLocked: Label;
  /** The verdict that its dialog opens on. */
  meaning: Verdict;
  review: Pick<Review, "whyNot" | "isBlind">;
};

export function SignVersion({
  place,
  number,
  target,
  hash,
  labelIfLocked,
  meaning,
  review,
}: SignVersionProps) {
  const { whyNot, isBlind } = review;
  return (
    <SigningDialog
      trigger={
        meaning === "approval" ? (
          <Button variant="primary" disabled={Boolean(whyNot.approve)}>
            <PenLine aria-hidden />
            Approve
          </Button>
        ) : (
          <Button>Request changes</Button>
        )
      }
      title={`Sign version ${number}`}
      description="Your signature covers exactly the content on this page, and no later version."
      signed={{ name: `Version ${number} of “${target}”`, hash }}
      initial={{ meaning }}
      confirm="Sign"
      submit={async (values) => {
        await api.review.sign.mutate(checked(signVersionInput, { ...verdictIn(values), ...place, number }));
      }}
    >
      <VerdictFields
        approval={`I have reviewed this plan and approve it. The last approval locks it as “${LABEL_NAMES[labelIfLocked.kind]}”.`}
        whyNot={whyNot}
        unblinds={isBlind}
      />
    </SigningDialog>
  );
}

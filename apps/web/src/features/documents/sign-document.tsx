"use client";

import { DOCUMENT_NAMES, type DocumentChoice, signDocumentInput } from "@priorwork/domain/documents";
import { capitalize } from "@priorwork/domain/wording";
import { PenLine } from "lucide-react";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { SigningDialog, VerdictFields, verdictIn } from "../review/signing-dialog";

type SignDocumentProps = { choice: DocumentChoice; subject: string; hash: string; isBlind: boolean };

export function SignDocument({ choice, subject, hash, isBlind }: SignDocumentProps) {
  const name = DOCUMENT_NAMES[choice.kind].toLowerCase();
  return (
    <SigningDialog
      trigger={
        <Button variant="primary">
          <PenLine aria-hidden />
          Sign this document
        </Button>
      }
      title={`Sign the ${name}`}
      description="Your signature covers the document exactly as this page shows it. A copy that bears it is kept for good."
      signed={{ name: capitalize(subject), hash }}
      initial={{ meaning: "approval", ...(choice.kind === "report" && { hasSeenOutcomes: "yes" }) }}
      confirm="Sign"
      submit={async (values) => {
        await api.documents.sign.mutate(checked(signDocumentInput, { ...verdictIn(values), ...choice }));
      }}
    >
      <VerdictFields approval={`I have read this ${name} and approve it.`} unblinds={isBlind} />
    </SigningDialog>
  );
}

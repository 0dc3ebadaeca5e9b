"use client";

import { ROLE_LABELS } from "@priorwork/domain/access";
import { METHOD_WORDS } from "@priorwork/domain/accounts";
import { attestationOf, MEANING_LABELS, withdrawInput } from "@priorwork/domain/review";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { TextareaField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { Time } from "@/ui/time";
import styles from "./review.module.css";
import { SigningDialog } from "./signing-dialog";
import type { Signature } from "./types";

type SignaturesProps = {
  projectId: string;
  /** What they are on, such as "version 2". */
  of: string;
  signatures: Signature[];
  /** What withdrawing an approval would undo. */
  stake?: string;
};

function Withdraw({
  projectId,
  of,
  stake,
  signature,
}: Omit<SignaturesProps, "signatures"> & { signature: Signature }) {
  const { id: signatureId, meaning, hash } = signature;
  return (
    <SigningDialog
      trigger={<Button size="sm">Withdraw</Button>}
      title="Withdraw your signature"
      description={`It stays on view, with your reason. ${(meaning === "approval" && stake) || ""}`}
      signed={{ name: `The withdrawal of your signature on ${of}`, hash }}
      confirm="Withdraw signature"
      danger
      submit={async (values) => {
        await api.review.withdraw.mutate(checked(withdrawInput, { ...values, projectId, signatureId }));
      }}
    >
      <TextareaField name="reason" label="Why you withdraw it" />
    </SigningDialog>
  );
}

export function Signatures({ signatures, ...about }: SignaturesProps) {
  if (signatures.length === 0) return null;
  return (
    <ol className={styles.signatures} aria-label={`Signatures on ${about.of}`}>
      {signatures.map((signature) => {
        const { id, name, role, at, meaning, comment, sawOutcomes, alone, hash, withdrawn } = signature;
        const attestation = attestationOf(meaning, sawOutcomes);
        return (
          <li
            key={id}
            data-standing={withdrawn ? "withdrawn" : meaning === "changesRequested" ? "objects" : "stands"}
          >
            <p>
              <strong>{MEANING_LABELS[meaning]}</strong> by {name}, {ROLE_LABELS[role].label.toLowerCase()}
              {alone && ", without independent review"}
            </p>
            <Muted>
              <Time at={at} seconds /> · <code title={hash}>{hash.slice(0, 12)}</code>
            </Muted>
            <Muted>
              Authenticated {METHOD_WORDS[signature.method]}. {attestation}
            </Muted>
            {comment && <p className={styles.quote}>“{comment}”</p>}
            {withdrawn && (
              <p className={styles.quote}>
                <strong>Withdrawn</strong> <Time at={withdrawn.at} seconds />: “{withdrawn.reason}”
              </p>
            )}
            {signature.mayWithdraw && <Withdraw {...about} signature={signature} />}
          </li>
        );
      })}
    </ol>
  );
}

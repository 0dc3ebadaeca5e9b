"use client";

import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import type { ComponentProps, ReactNode } from "react";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { useFormState } from "@/ui/form";
import { CardsField, SegmentedField, TextareaField } from "@/ui/form-fields";
import { Facts } from "@/ui/layout";
import type { FormValues } from "@/ui/use-form";
import { UnblindingConsent } from "../cuts/unblinding-consent";
import styles from "./review.module.css";
import { SignerFields } from "./signer-fields";
import { useProviderSigning } from "./use-provider-signing";

type SigningProps = Omit<ComponentProps<typeof ConfirmDialog>, "children"> & {
  /** What the signature binds to. The form's values keep the hash that the dialog opened with. */
  signed: { name: string; hash: string };
  children?: ReactNode;
};

function Binding({ name }: { name: string }) {
  const { hash } = useFormState().values;
  return (
    <Facts
      rows={[
        ["You sign", name],
        [
          "Content hash",
          <code key="hash" className={styles.hash}>
            {hash}
          </code>,
        ],
      ]}
    />
  );
}

/** Every signature is given here: what is signed, what it means, and who the signer is. */
export function SigningDialog({ signed, initial, submit, children, ...dialog }: SigningProps) {
  const { sign, waiting, stop } = useProviderSigning(submit);
  return (
    <ConfirmDialog
      {...dialog}
      initial={{ ...initial, hash: signed.hash }}
      submit={({ atProvider, ...values }) => (atProvider ? sign(values) : submit(values))}
    >
      <Binding name={signed.name} />
      {/* What is on show must stay what is being signed. */}
      <fieldset disabled={waiting !== undefined} style={{ display: "contents" }}>
        {children}
      </fieldset>
      <SignerFields waiting={waiting} onClose={stop} />
    </ConfirmDialog>
  );
}

const ANSWERS = [
  { value: "no", label: "No, none" },
  { value: "yes", label: "Yes" },
];

function Attestation({ unblinds }: { unblinds: boolean }) {
  const { values } = useFormState();
  return (
    <>
      <SegmentedField
        name="hasSeenOutcomes"
        label="Have you seen any of this trial's outcomes?"
        hint={`Here or anywhere else.${unblinds ? " A yes unblinds the project." : ""}`}
        options={ANSWERS}
      />
      {unblinds && values.hasSeenOutcomes === "yes" && (
        <UnblindingConsent warning={UNBLINDING_WARNINGS.attested} />
      )}
    </>
  );
}

type VerdictProps = {
  /** What an approval says, and what follows from it. */
  approval: string;
  /** Why this signer cannot give each verdict, if they cannot. */
  whyNot?: { approve: string | null; requestChanges: string | null };
  /** Whether having seen outcomes would unblind the project. */
  unblinds: boolean;
};

/** The fields of a signature that approves something, or asks for changes to it. */
export function VerdictFields({ approval, whyNot, unblinds }: VerdictProps) {
  const isObjection = useFormState().values.meaning === "changesRequested";
  const options = [
    {
      value: "approval",
      label: "Approve",
      description: whyNot?.approve ?? approval,
      disabled: Boolean(whyNot?.approve),
    },
    {
      value: "changesRequested",
      label: "Request changes",
      description: whyNot?.requestChanges ?? "I do not approve it as it stands.",
      disabled: Boolean(whyNot?.requestChanges),
    },
  ];
  return (
    <>
      <CardsField name="meaning" label="Meaning" options={options} />
      <TextareaField
        name="comment"
        label={isObjection ? "What should change" : "Comment"}
        optional={!isObjection}
      />
      <Attestation unblinds={unblinds} />
    </>
  );
}

/** `VerdictFields` as the server takes them. An unanswered question stays unanswered. */
export const verdictIn = ({ hasSeenOutcomes, confirmUnblinding, ...values }: FormValues) => ({
  ...values,
  hasSeenOutcomes: hasSeenOutcomes ? hasSeenOutcomes === "yes" : undefined,
  confirmUnblinding: hasSeenOutcomes === "yes" && Boolean(confirmUnblinding),
});

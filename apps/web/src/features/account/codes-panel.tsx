"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { download } from "@/ui/charts/download";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Muted, Row, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { CodeField } from "../auth/code-field";
import styles from "./account.module.css";
import { CredentialFields, credentialsIn } from "./credential-fields";
import { QrCode } from "./qr-code";

type Secret = RouterOutputs["codes"]["begin"];
type Step = { step: "password" | "renew" } | ({ step: "scan" } & Secret) | { step: "keep"; codes: string[] };

type StepFormProps = { label: string; submit: (values: FormValues) => Promise<void>; children: ReactNode };

function StepForm({ label, submit, children }: StepFormProps) {
  return (
    <Form form={useForm({ initial: {}, submit })}>
      {children}
      <FormProblems />
      <DialogActions>
        <SubmitButton>{label}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

function Scan({ secret, address }: Secret) {
  return (
    <div className={styles.scan}>
      <QrCode text={address} label="QR code for an authenticator app" />
      <Stack gap={1}>
        <Muted>If you cannot scan it, enter this key:</Muted>
        <code>{secret.replace(/(.{4})(?=.)/g, "$1 ")}</code>
      </Stack>
    </div>
  );
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const save = () => download("priorwork-recovery-codes.txt", new Blob([`${codes.join("\n")}\n`]));
  return (
    <>
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <Row style={{ justifyContent: "flex-end" }}>
        <Button onClick={save}>
          <Download aria-hidden />
          Download
        </Button>
        <Button variant="primary" onClick={onDone}>
          I have kept them
        </Button>
      </Row>
    </>
  );
}

const HEADINGS = {
  password: { title: "Turn on one-time codes", description: "First, confirm that it is you." },
  scan: {
    title: "Turn on one-time codes",
    description: "Scan this with an authenticator app. Turning codes on ends your other sessions.",
  },
  renew: {
    title: "Replace your recovery codes",
    description: "The ones that you have now will stop working.",
  },
  keep: {
    title: "Keep your recovery codes",
    description: "Each works once, in place of a code from the app. They are not shown again.",
  },
};

function Steps({ at, go }: { at: Step; go: (next?: Step) => void }) {
  if (at.step === "keep") return <RecoveryCodes codes={at.codes} onDone={() => go()} />;
  if (at.step === "scan") {
    const enable = async ({ code = "" }: FormValues) =>
      go({ step: "keep", ...(await api.codes.enable.mutate({ code })) });
    return (
      <StepForm label="Turn on" submit={enable}>
        <Scan {...at} />
        <CodeField hint="The six digits that the app now shows." />
      </StepForm>
    );
  }
  const isRenewal = at.step === "renew";
  const submit = async (values: FormValues) =>
    go(
      isRenewal
        ? { step: "keep", ...(await api.codes.renew.mutate(credentialsIn(values))) }
        : { step: "scan", ...(await api.codes.begin.mutate(credentialsIn(values))) },
    );
  return (
    <StepForm label={isRenewal ? "Replace codes" : "Continue"} submit={submit}>
      <CredentialFields withCode={isRenewal} />
    </StepForm>
  );
}

export function CodesPanel({ codes }: Pick<RouterOutputs["account"]["credentials"], "codes">) {
  const [at, go] = useState<Step>();
  const first = codes ? "renew" : "password";
  return (
    <Panel
      title="One-time codes"
      description="A code from an app on your phone, asked for each time that you sign in or sign."
    >
      <Row style={{ justifyContent: "space-between" }}>
        <Row>
          {codes ? <Badge tone="success">On</Badge> : <Badge>Off</Badge>}
          {codes && <Muted>Recovery codes left: {codes.recoveryLeft}</Muted>}
        </Row>
        <Row>
          <Dialog
            trigger={<Button>{codes ? "Replace recovery codes" : "Set up one-time codes"}</Button>}
            open={at !== undefined}
            onOpenChange={(isOpen) => go(isOpen ? { step: first } : undefined)}
            {...HEADINGS[at?.step ?? first]}
          >
            {at && <Steps key={at.step} at={at} go={go} />}
          </Dialog>
          {codes && (
            <ConfirmDialog
              trigger={<Button>Turn off</Button>}
              title="Turn off one-time codes?"
              description="Your password will then be enough to sign in and to sign."
              confirm="Turn off codes"
              danger
              submit={(values) => api.codes.disable.mutate(credentialsIn(values))}
            >
              <CredentialFields withCode />
            </ConfirmDialog>
          )}
        </Row>
      </Row>
    </Panel>
  );
}

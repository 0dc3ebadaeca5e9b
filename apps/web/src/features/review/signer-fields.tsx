"use client";

import { useEffect, useEffectEvent, useState } from "react";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { useFormState } from "@/ui/form";
import { Muted, Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { CredentialFields } from "../account/credential-fields";
import { CodeField } from "../auth/code-field";
import type { Waiting } from "./use-provider-signing";

const SIGNS = "signs, with your name, your role and the server's time.";

/** What this signer authenticates with. It sets the form's `atProvider`, and calls `onClose` as the dialog goes. */
export function SignerFields({ waiting, onClose }: { waiting?: Waiting; onClose: () => void }) {
  const form = useFormState();
  const [signer, setSigner] = useState<RouterOutputs["account"]["credentials"] | string>();
  const adopt = useEffectEvent((answer: RouterOutputs["account"]["credentials"]) => {
    setSigner(answer);
    if (answer.atProvider) form.set("atProvider", "on");
    else form.set("password", "");
  });
  useEffect(() => {
    let isWanted = true;
    api.account.credentials.query().then(
      (answer) => isWanted && adopt(answer),
      (error: unknown) => setSigner(problemsOf(error)[0]?.message),
    );
    return () => {
      isWanted = false;
      onClose();
    };
  }, [onClose]);

  if (signer === undefined) return null;
  if (typeof signer === "string") return <Notice tone="danger">{signer}</Notice>;
  if (!signer.atProvider)
    return <CredentialFields withCode={signer.codes !== null} hint={`Entering it ${SIGNS}`} />;
  if (waiting) {
    return (
      <Notice tone="accent" role="status" title="Waiting for you to authenticate">
        <Stack gap={2}>
          <p>Sign in at your identity provider, in the other window. If none has opened, open it here.</p>
          <Row>
            <Button size="sm" onClick={waiting.open}>
              Open the window
            </Button>
            <Button size="sm" onClick={waiting.stop}>
              Stop waiting
            </Button>
          </Row>
        </Stack>
      </Notice>
    );
  }
  return (
    <>
      {signer.codes && <CodeField />}
      <Muted>A window will open at your identity provider. Authenticating there {SIGNS}</Muted>
    </>
  );
}

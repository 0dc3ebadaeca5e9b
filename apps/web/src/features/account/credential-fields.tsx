"use client";

import { TextField } from "@/ui/form-fields";
import type { FormValues } from "@/ui/use-form";
import { CodeField } from "../auth/code-field";

/** For an act that a session alone is not enough for. */
export function CredentialFields({ withCode, hint }: { withCode: boolean; hint?: string }) {
  return (
    <>
      <TextField
        name="password"
        type="password"
        autoComplete="current-password"
        label="Your password"
        hint={hint}
      />
      {withCode && <CodeField />}
    </>
  );
}

export const credentialsIn = ({ password = "", code }: FormValues) => ({ password, code });

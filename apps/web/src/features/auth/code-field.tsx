"use client";

import { useState } from "react";
import { useFormState } from "@/ui/form";
import { TextField } from "@/ui/form-fields";

export function CodeField({ hint = "From your authenticator app, or one of your recovery codes." }) {
  return (
    <TextField
      name="code"
      label="One-time code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      hint={hint}
    />
  );
}

/** Appears once the server has asked for a code, which it does only after the right password. */
export function CodeFieldIfAsked() {
  const isAsked = useFormState().problems.some(({ field }) => field === "code");
  const [wasAsked, setAsked] = useState(false);
  if (isAsked && !wasAsked) setAsked(true);
  return (isAsked || wasAsked) && <CodeField />;
}

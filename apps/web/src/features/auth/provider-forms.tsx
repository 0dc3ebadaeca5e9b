"use client";

import { refusalInWords } from "@priorwork/domain/accounts";
import { KeyRound } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { useForm } from "@/ui/use-form";
import styles from "./auth.module.css";
import { CodeField } from "./code-field";
import { goToProvider, signOutTo } from "./session";

/** Also says why the last trip came to nothing. One for a `visit` authenticates afresh, and sets out by itself. */
export function ProviderButton({ label, visit }: { label: string; visit?: boolean }) {
  const refusal = refusalInWords(useSearchParams().get("refused"));
  const [problem, setProblem] = useState(refusal);
  // After a refusal, the provider's own session would only give the same answer.
  const go = () =>
    void goToProvider(visit || refusal !== undefined).catch((error: unknown) =>
      setProblem(problemsOf(error)[0]?.message),
    );
  const setOut = useEffectEvent(go);
  useEffect(() => {
    // On a timer, so that an effect that is run twice sets out once.
    const soon = visit && !refusal ? setTimeout(() => setOut()) : undefined;
    return () => clearTimeout(soon);
  }, [visit, refusal]);
  return (
    <Stack>
      {problem && (
        <Notice tone="danger" role="alert">
          {problem}
        </Notice>
      )}
      <Button onClick={go}>
        <KeyRound aria-hidden />
        {label}
      </Button>
      {!visit && <p className={styles.or}>or with a password</p>}
    </Stack>
  );
}

/** The second step, for someone with one-time codes who has come back from the provider. */
export function AwaitedCodeForm() {
  const form = useForm({ initial: { code: "" }, submit: (values) => api.codes.finishSignIn.mutate(values) });
  return (
    <Form form={form}>
      <CodeField />
      <FormProblems />
      <SubmitButton>Sign in</SubmitButton>
      <Button variant="ghost" onClick={() => void signOutTo(location.href)}>
        Cancel
      </Button>
    </Form>
  );
}

export function CloseWindow() {
  useEffect(() => window.close(), []);
  return null;
}

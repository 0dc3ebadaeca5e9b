"use client";

import type { ReactNode } from "react";
import { api } from "@/trpc/client";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { TextField } from "@/ui/form-fields";
import { type FormOptions, type FormValues, useForm } from "@/ui/use-form";
import { projectPath } from "../shell/paths";
import { CodeFieldIfAsked } from "./code-field";
import { signInAs } from "./session";

function AuthForm<Values extends FormValues>({
  label,
  children,
  ...options
}: FormOptions<Values> & { label: string; children?: ReactNode }) {
  return (
    <Form form={useForm(options)}>
      {children}
      <FormProblems />
      <SubmitButton>{label}</SubmitButton>
    </Form>
  );
}

function EmailField({ fixed }: { fixed?: boolean }) {
  return (
    <TextField name="email" label="E-mail address" type="email" autoComplete="username" readOnly={fixed} />
  );
}

function Credentials({ fixed }: { fixed?: boolean }) {
  return (
    <>
      <EmailField fixed={fixed} />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
      <CodeFieldIfAsked />
    </>
  );
}

/** Stays at its address, which then shows what needed the account. */
export function SignInForm() {
  return (
    <AuthForm
      label="Sign in"
      initial={{ email: "", password: "", code: "" }}
      submit={({ email, password, code }) => signInAs(email, password, code)}
    >
      <Credentials />
    </AuthForm>
  );
}

type LinkProps = { token: string; passwordField: ReactNode };

export function SetupForm({ token, passwordField }: LinkProps) {
  return (
    <AuthForm
      label="Create administrator"
      initial={{ name: "", email: "", password: "" }}
      submit={async (account) => {
        await api.setup.complete.mutate({ token, ...account });
        await signInAs(account.email, account.password);
        return "/";
      }}
    >
      <TextField name="name" label="Your name" autoComplete="name" />
      <EmailField />
      {passwordField}
    </AuthForm>
  );
}

export function ResetPasswordForm({ token, email, passwordField }: LinkProps & { email: string }) {
  return (
    <AuthForm
      label="Set password and sign in"
      initial={{ email, password: "" }}
      submit={async ({ password }) => {
        const { needsCode } = await api.account.resetPassword.mutate({ token, password });
        if (needsCode) return "/sign-in";
        await signInAs(email, password);
        return "/";
      }}
    >
      <EmailField fixed />
      {passwordField}
    </AuthForm>
  );
}

const destination = ({ projectId }: { projectId: string | null }) =>
  projectId ? projectPath(projectId) : "/";

export function JoinWithNewAccountForm({ token, email, passwordField }: LinkProps & { email: string }) {
  return (
    <AuthForm
      label="Accept invitation"
      initial={{ email, "account.name": "", "account.password": "" }}
      submit={async ({ "account.name": name, "account.password": password }) => {
        const joined = await api.invitations.accept.mutate({ token, account: { name, password } });
        await signInAs(email, password);
        return destination(joined);
      }}
    >
      <TextField
        name="account.name"
        label="Your name"
        autoComplete="name"
        hint="As it should appear on your signatures and in the audit trail."
      />
      <EmailField fixed />
      {passwordField}
    </AuthForm>
  );
}

export function JoinForm({ token, email, signedIn }: { token: string; email: string; signedIn: boolean }) {
  return (
    <AuthForm
      label="Accept invitation"
      initial={{ email, password: "", code: "" }}
      submit={async ({ password, code }) => {
        if (!signedIn) await signInAs(email, password, code);
        return destination(await api.invitations.accept.mutate({ token }));
      }}
    >
      {!signedIn && <Credentials fixed />}
    </AuthForm>
  );
}

"use client";

import type { ReactNode } from "react";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Form, FormFooter } from "@/ui/form";
import { TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { useForm } from "@/ui/use-form";
import { CodeField } from "../auth/code-field";

export function PasswordForm({ passwordField, withCode }: { passwordField: ReactNode; withCode: boolean }) {
  const form = useForm({
    initial: { currentPassword: "", newPassword: "", code: "" },
    async submit(values): Promise<void> {
      await api.account.changePassword.mutate(values);
      form.reset();
    },
  });
  return (
    <Form form={form}>
      <Columns min="wide">
        <TextField
          name="currentPassword"
          label="Current password"
          type="password"
          autoComplete="current-password"
        />
        {passwordField}
        {withCode && <CodeField />}
      </Columns>
      <FormFooter label="Change password" saved="Password changed" />
    </Form>
  );
}

export function RevokeSession({ sessionId, browser }: { sessionId: string; browser: string }) {
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Revoke</Button>}
      title="Revoke this session?"
      description={`${browser} will be signed out at once.`}
      confirm="Revoke session"
      danger
      submit={() => api.account.revokeSession.mutate({ sessionId })}
    />
  );
}

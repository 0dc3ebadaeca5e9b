"use client";

import { type ReactNode, useState } from "react";
import { Dialog, DialogActions, type DialogProps } from "./dialog";
import { Form, FormProblems, SubmitButton } from "./form";
import { type FormOptions, type FormValues, useForm } from "./use-form";

type ConfirmProps = {
  /** Names the act, never just "OK". */
  confirm: string;
  danger?: boolean;
  initial?: FormValues;
  submit: FormOptions<FormValues>["submit"];
  /** Any fields that the act needs. */
  children?: ReactNode;
};

function ConfirmForm({
  confirm,
  danger,
  initial = {},
  submit,
  onDone,
  children,
}: ConfirmProps & { onDone: () => void }) {
  // A refresh that was under way as the dialog opened must not change what is confirmed, such as a signed hash.
  const [opened] = useState(initial);
  return (
    <Form form={useForm({ initial: opened, submit, onDone })}>
      {children}
      <FormProblems />
      <DialogActions>
        <SubmitButton variant={danger ? "danger" : "primary"}>{confirm}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

/** Asks before it acts, and stays open with the reason if the act is refused. */
export function ConfirmDialog({
  title,
  description,
  trigger,
  ...form
}: Pick<DialogProps, "title" | "description" | "trigger"> & ConfirmProps) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={title} description={description} trigger={trigger} open={open} onOpenChange={setOpen}>
      <ConfirmForm {...form} onDone={() => setOpen(false)} />
    </Dialog>
  );
}

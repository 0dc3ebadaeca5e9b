"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { CopyLink } from "@/ui/copy-link";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Row } from "@/ui/layout";
import { formatDay } from "@/ui/time";
import { type FormValues, useForm } from "@/ui/use-form";

type Issued = { path: string; expiresAt: Date };
type IssueProps = { linkLabel: string; issue: (values: FormValues) => Promise<Issued>; children?: ReactNode };

function Issue({ linkLabel, issue, children, close }: IssueProps & { close: () => void }) {
  const [issued, setIssued] = useState<Issued>();
  const form = useForm({ initial: {}, submit: async (values) => setIssued(await issue(values)) });
  if (issued) {
    const hint = `Send it yourself, privately: it is shown only now. It works once, until ${formatDay(issued.expiresAt)}.`;
    return (
      <>
        <CopyLink label={linkLabel} url={location.origin + issued.path} hint={hint} focused />
        <Row style={{ justifyContent: "flex-end" }}>
          <Button onClick={close}>Done</Button>
        </Row>
      </>
    );
  }
  return (
    <Form form={form}>
      {children}
      <FormProblems />
      <DialogActions>
        <SubmitButton>Create link</SubmitButton>
      </DialogActions>
    </Form>
  );
}

/** Issues a one-time link, then shows it. */
export function LinkDialog({
  title,
  description,
  trigger,
  ...issue
}: IssueProps & { title: string; description: string; trigger: ReactElement }) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={title} description={description} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Issue {...issue} close={() => setOpen(false)} />
    </Dialog>
  );
}

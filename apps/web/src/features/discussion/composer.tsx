"use client";

import { useState } from "react";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Row } from "@/ui/layout";
import { useForm } from "@/ui/use-form";
import { MentionInput } from "./mention-input";
import type { Person } from "./types";

/** Closing the drawer, or visiting another page to look something up, loses nothing that was typed. */
const unsent = new Map<string, string>();
export const hasUnsent = (draftKey: string) => Boolean(unsent.get(draftKey));

type ComposerProps = {
  draftKey: string;
  label: string;
  action: string;
  people: Person[];
  initial?: string;
  focused?: boolean;
  send: (body: string) => Promise<unknown>;
  onDone?: () => void;
  onCancel?: () => void;
};

export function Composer({ draftKey, label, action, initial = "", send, onDone, ...props }: ComposerProps) {
  const { people, focused, onCancel } = props;
  const [body, setBody] = useState(unsent.get(draftKey) ?? initial);
  const form = useForm({
    initial: { body },
    onSet(_name, text) {
      unsent.set(draftKey, text);
      setBody(text);
    },
    async submit({ body: sent }) {
      await send(sent);
      // What was typed while it was on its way is the start of the next comment.
      const typed = unsent.get(draftKey) ?? sent;
      const rest = typed.startsWith(sent) ? typed.slice(sent.length) : typed;
      if (rest) unsent.set(draftKey, rest);
      else unsent.delete(draftKey);
      setBody(rest);
      onDone?.();
    },
  });

  function cancel() {
    unsent.delete(draftKey);
    onCancel?.();
  }

  return (
    <Form form={form}>
      <Field label={label} hideLabel error={form.error("body")}>
        <MentionInput
          {...{ people, focused }}
          name="body"
          placeholder={`${label}. Type @ to mention someone.`}
          value={body}
          onChange={(text) => form.set("body", text)}
        />
      </Field>
      <FormProblems />
      <Row style={{ marginTop: "calc(-1 * var(--space-2))" }}>
        <SubmitButton size="sm" title="Ctrl+Enter">
          {action}
        </SubmitButton>
        {onCancel && (
          <Button size="sm" variant="ghost" onClick={cancel}>
            Cancel
          </Button>
        )}
      </Row>
    </Form>
  );
}

"use client";

import { Check } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { Button, type ButtonProps } from "./button";
import { Row, Stack } from "./layout";
import { Notice } from "./status";
import type { FormState } from "./use-form";

const FormContext = createContext<FormState | undefined>(undefined);

export function useFormState(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("A form's fields belong inside <Form>.");
  return form;
}

export function Form({ form, children, ...props }: { form: FormState } & ComponentProps<"form">) {
  const element = useRef<HTMLFormElement>(null);

  // What was typed or autofilled before the page's script arrived is in the inputs alone.
  const adoptEarlyInput = useEffectEvent(() => {
    for (const [name, value] of new FormData(element.current ?? undefined)) {
      if (typeof value === "string" && value !== (form.values[name] ?? "")) form.set(name, value);
    }
  });
  useEffect(() => adoptEarlyInput(), []);

  useEffect(() => {
    if (form.problems.length === 0) return;
    const invalid = '[aria-invalid="true"]';
    for (const folded of element.current?.querySelectorAll(`details:has(${invalid})`) ?? []) {
      folded.setAttribute("open", "");
    }
    element.current?.querySelector<HTMLElement>(`${invalid}:enabled, ${invalid} input:enabled`)?.focus();
  }, [form.problems]);

  return (
    <form
      ref={element}
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!form.pending) form.submit();
      }}
      {...props}
    >
      <FormContext value={form}>
        <Stack>{children}</Stack>
      </FormContext>
    </form>
  );
}

/** The problems that have no field on show to stand beside. */
export function FormProblems() {
  const { problems } = useFormState();
  const anchor = useRef<HTMLDivElement>(null);
  const [messages, setMessages] = useState<string[]>([]);
  useEffect(() => {
    const fields = anchor.current?.closest("form")?.elements;
    setMessages(problems.filter(({ field }) => !fields?.namedItem(field)).map(({ message }) => message));
  }, [problems]);
  return (
    <div ref={anchor} hidden={messages.length === 0}>
      {messages.length > 0 && (
        <Notice tone="danger" role="alert">
          {[...new Set(messages)].join(" ")}
        </Notice>
      )}
    </div>
  );
}

const never = () => () => {};

/** Disabled until the script that handles it has loaded, since a plain submission would clear the form. */
export function SubmitButton(props: ButtonProps) {
  const ready = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return (
    <Button type="submit" variant="primary" disabled={!ready} pending={useFormState().pending} {...props} />
  );
}

/** A form's last row. `saved` confirms a submission that stays on the page. */
export function FormFooter({
  label,
  saved,
  children,
}: {
  label: string;
  saved?: string;
  children?: ReactNode;
}) {
  const form = useFormState();
  return (
    <>
      <FormProblems />
      <Row gap={3}>
        <SubmitButton>{label}</SubmitButton>
        {children}
        <output style={{ color: "var(--success)", fontSize: "var(--text-sm)" }}>
          {saved && form.saved && (
            <Row gap={1}>
              <Check aria-hidden />
              {saved}
            </Row>
          )}
        </output>
      </Row>
    </>
  );
}

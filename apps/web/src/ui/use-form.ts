"use client";

import type { FieldProblem } from "@priorwork/domain/plan";
import { useRouter } from "next/navigation";
import { type ChangeEvent, useState, useTransition } from "react";
import { problemsOf } from "@/trpc/problems";

export type FormValues = Record<string, string>;

export type FormOptions<Values extends FormValues> = {
  initial: Values;
  /** Throws to refuse. Resolves to the address to open next, or to nothing to stay and reload this page's data. */
  submit: (values: Values) => Promise<string | void>;
  onDone?: () => void;
  /** For values that are kept elsewhere as they are typed: `initial` is then followed as it changes. */
  onSet?: (name: string, value: string) => void;
};

export type FormState<Values extends FormValues = FormValues> = ReturnType<typeof useForm<Values>>;

/** Holds a form's fields as typed, and the problems that its last submission met. */
export function useForm<Values extends FormValues>({ initial, submit, onDone, onSet }: FormOptions<Values>) {
  const router = useRouter();
  // A field that has not been touched follows the page, so that saving does not undo a colleague's change to it.
  const [typed, setTyped] = useState<FormValues>({});
  const values: Values = { ...initial, ...typed };
  const [problems, setProblems] = useState<FieldProblem[]>([]);
  const [edited, setEdited] = useState<string[]>([]);
  const [saved, setSaved] = useState(false);
  const [pending, startTransition] = useTransition();

  function set(name: string, value: string) {
    if (onSet) onSet(name, value);
    else setTyped((current) => ({ ...current, [name]: value }));
    setEdited((current) => (current.includes(name) ? current : [...current, name]));
    setSaved(false);
  }

  async function run() {
    try {
      const next = await submit(values);
      // One transition, so that the form stays busy until the fresh page is there.
      startTransition(() => {
        setProblems([]);
        setSaved(true);
        if (next) router.push(next);
        router.refresh();
        onDone?.();
      });
    } catch (error) {
      setProblems(problemsOf(error));
      setEdited([]);
      setSaved(false);
    }
  }

  const error = (name: string) =>
    edited.includes(name) ? undefined : problems.find(({ field }) => field === name)?.message;

  return {
    values,
    problems,
    pending,
    saved,
    isUnsaved: !saved && Object.entries(values).some(([name, value]) => value !== (initial[name] ?? "")),
    set,
    error,
    reset: () => setTyped({}),
    submit: () => startTransition(run),
    input: (name: string) => ({
      name,
      value: values[name] ?? "",
      onChange: (event: ChangeEvent<{ value: string }>) => set(name, event.target.value),
    }),
    choice: (name: string) => ({
      name,
      value: values[name],
      onValueChange: (value: string) => set(name, value),
    }),
  };
}

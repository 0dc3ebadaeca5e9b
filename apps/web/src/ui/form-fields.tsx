"use client";

import type { ComponentProps, ReactNode } from "react";
import { type Option, RadioCards, Segmented } from "./choices";
import { Field } from "./field";
import { useFormState } from "./form";
import { Checkbox, Select, Textarea, TextInput } from "./inputs";

type Bound = Omit<ComponentProps<typeof Field>, "children" | "error"> & { name: string };

/** Splits a bound field's props into the label's and the control's. */
function useBound<Props extends Bound>({
  name,
  label,
  hint,
  unit,
  help,
  optional,
  hideLabel,
  className,
  ...rest
}: Props) {
  const form = useFormState();
  const field = { label, hint, unit, help, optional, hideLabel, className, error: form.error(name) };
  return { field, input: { ...form.input(name), ...rest }, choice: form.choice(name) };
}

export function TextField(props: Bound & ComponentProps<"input">) {
  const { field, input } = useBound(props);
  return (
    <Field {...field}>
      <TextInput {...input} />
    </Field>
  );
}

/** Typed as text: a browser's date input hides a half-typed date, and orders day and month by locale. */
export function DayField(props: Bound) {
  return <TextField placeholder="YYYY-MM-DD" spellCheck={false} {...props} />;
}

export function TextareaField(props: Bound & ComponentProps<"textarea">) {
  const { field, input } = useBound(props);
  return (
    <Field {...field}>
      <Textarea {...input} />
    </Field>
  );
}

export function SelectField(props: Bound & ComponentProps<"select">) {
  const { field, input } = useBound(props);
  return (
    <Field {...field}>
      <Select {...input} />
    </Field>
  );
}

export function SegmentedField(props: Bound & { options: readonly Option<string>[] }) {
  const { field, choice } = useBound(props);
  return (
    <Field {...field}>
      <Segmented {...choice} options={props.options} />
    </Field>
  );
}

export function CardsField(
  props: Bound & { options: readonly (Option<string> & { description?: ReactNode })[] },
) {
  const { field, choice } = useBound(props);
  return (
    <Field {...field}>
      <RadioCards {...choice} options={props.options} />
    </Field>
  );
}

/** Its value is "on" or empty. `refusal` replaces a message that would repeat the text around it. */
export function CheckboxField({
  name,
  refusal,
  ...text
}: Pick<Bound, "name" | "label" | "hint"> & { refusal?: string }) {
  const form = useFormState();
  return (
    <Checkbox
      name={name}
      checked={Boolean(form.values[name])}
      onChange={(event) => form.set(name, event.target.checked ? "on" : "")}
      error={form.error(name) && (refusal ?? form.error(name))}
      {...text}
    />
  );
}

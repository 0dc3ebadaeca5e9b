"use client";

import { HOURS_IN } from "@priorwork/data/steps";
import { parseNumber, splitList } from "@priorwork/domain/plan";
import { type ReactNode, useState } from "react";
import { type Option, Segmented } from "@/ui/choices";
import { Field } from "@/ui/field";
import { Select, TextInput } from "@/ui/inputs";
import { describeColumn } from "../../uploads/column-words";
import { ColumnSelect } from "./column-select";
import { type ColumnChoice, findChoice } from "./columns";
import { useStep } from "./step-context";
import { asCodes, asText, type Fields } from "./typed-step";

type ControlProps = { field: string; label: string; hint?: ReactNode; optional?: boolean };

type ColumnProps = ControlProps & {
  columns?: ColumnChoice[];
  /** What goes back to blank with a new column, since a coding of one column says nothing of another. */
  resets?: Fields;
};

export function ColumnControl({ field, columns: given, resets, hint, ...text }: ColumnProps) {
  const step = useStep();
  const columns = given ?? step.columns;
  const value = asText(step.values[field]);
  const chosen = findChoice(columns, value);
  return (
    <Field {...text} error={step.errorAt(field)} hint={hint ?? (chosen && describeColumn(chosen))}>
      <ColumnSelect
        {...{ columns, value }}
        blank={text.optional ? "None" : undefined}
        onChange={({ target }) => step.change({ ...resets, [field]: target.value || undefined })}
      />
    </Field>
  );
}

export function NameControl({ field, ...text }: ControlProps) {
  const { values, change, errorAt } = useStep();
  return (
    <Field {...text} error={errorAt(field)}>
      <TextInput
        value={asText(values[field])}
        spellCheck={false}
        onChange={({ target }) => change({ [field]: target.value || undefined })}
      />
    </Field>
  );
}

/** A number where the text is one, and otherwise the text, so that it is saved as typed. */
const numberOrText = (typed: string) => parseNumber(typed).value ?? (typed.trim() || undefined);

type ParsedProps = ControlProps & { read: (typed: string) => unknown; shown: string; placeholder?: string };

/** Keeps "1." on show while the step holds 1. */
function ParsedControl({ field, read, shown, placeholder, ...text }: ParsedProps) {
  const { values, change, errorAt } = useStep();
  const [typed, setTyped] = useState(shown);
  const isOwn = JSON.stringify(read(typed)) === JSON.stringify(values[field]);
  return (
    <Field {...text} error={errorAt(field)}>
      <TextInput
        data-numeric
        value={isOwn ? typed : shown}
        placeholder={placeholder}
        spellCheck={false}
        onChange={({ target }) => {
          setTyped(target.value);
          change({ [field]: read(target.value) });
        }}
      />
    </Field>
  );
}

export function NumberControl(props: ControlProps & { placeholder?: string; hideLabel?: boolean }) {
  return <ParsedControl {...props} read={numberOrText} shown={asText(useStep().values[props.field])} />;
}

/** `of` says whether its entries are numbers, or codes that stay as typed. */
export function ListControl({ of, ...props }: ControlProps & { of: "numbers" | "codes" }) {
  const read = (typed: string) =>
    splitList(typed).map((entry) => (of === "codes" ? entry : numberOrText(entry)));
  return <ParsedControl {...props} read={read} shown={asCodes(useStep().values[props.field]).join("; ")} />;
}

export const MissingCodes = () => (
  <ListControl field="missing" of="codes" label="Codes for missing" optional hint="Such as 999; unknown" />
);

export function SelectControl({
  field,
  options,
  blank,
  resets,
  ...text
}: ControlProps & { options: Option<string>[]; blank: string; resets?: Fields }) {
  const { values, change, errorAt } = useStep();
  return (
    <Field {...text} error={errorAt(field)}>
      <Select
        value={asText(values[field])}
        onChange={({ target }) => change({ ...resets, [field]: target.value || undefined })}
      >
        <option value="">{blank}</option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

const UNITS = Object.keys(HOURS_IN).map((unit) => ({ value: unit, label: unit }));

export const UnitControl = (props: ControlProps) => (
  <SelectControl {...props} options={UNITS} blank="Choose a unit" />
);

/** One of a few values, which need not be text. */
export function ChoiceControl({
  field,
  options,
  ...text
}: ControlProps & { options: [value: string | boolean, label: string][] }) {
  const { values, change, errorAt } = useStep();
  return (
    <Field {...text} error={errorAt(field)}>
      <Segmented
        options={options.map(([, label]) => ({ value: label, label }))}
        value={options.find(([value]) => value === values[field])?.[1]}
        onValueChange={(chosen) => change({ [field]: options.find(([, label]) => label === chosen)?.[0] })}
      />
    </Field>
  );
}

import { parseNumber, toField } from "@priorwork/domain/plan";
import { Plus, X } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "@/ui/button";
import { Segmented } from "@/ui/choices";
import { Field, FieldError } from "@/ui/field";
import { Help } from "@/ui/help";
import { Checkbox, NumberInput, Select, Textarea, TextInput } from "@/ui/inputs";
import { Slider } from "@/ui/slider";
import { useDraft, useDraftField } from "../editor-context";
import { FieldThreads } from "./field-threads";
import styles from "./form.module.css";

type Bound = Omit<ComponentProps<typeof Field>, "children" | "error" | "label"> & {
  field: string;
  label: string;
};

/** The most that a saved draft takes in one field. */
const LONGEST_TEXT = 10_000;
const INPUTS = { number: NumberInput, line: TextInput, paragraph: Textarea };

/** A field that is typed in percent names that unit itself, unless `unit` is empty because its group does. */
export function DraftInput({ field, kind = "number", ...text }: Bound & { kind?: keyof typeof INPUTS }) {
  const { value, percentUnit, error, set, readOnly } = useDraftField(field);
  const Input = INPUTS[kind];
  return (
    <Field {...text} unit={text.unit === "" ? "" : (percentUnit ?? text.unit)} error={error}>
      <Input
        value={value}
        readOnly={readOnly}
        maxLength={LONGEST_TEXT}
        onChange={({ target }) => set(target.value)}
      />
    </Field>
  );
}

type SliderScale = {
  min: number;
  max: number;
  step: number;
  toPosition: (value: number) => number;
  toText: (position: number) => string;
};

const FRACTION: SliderScale = {
  min: 0,
  max: 1,
  step: 0.01,
  toPosition: Number,
  toText: (position) => toField(position),
};

/** So many decades either side of a typical value. */
export function decadesAround(typical: number, decades = 3): SliderScale {
  const middle = Math.round(Math.log10(typical));
  const toText = (position: number) => toField(10 ** position, 2);
  const toPosition = (value: number) => Math.log10(Math.max(value, 0));
  return { min: middle - decades, max: middle + decades, step: 0.05, toPosition, toText };
}

/** `topic` is what its threads attach to. */
type SliderProps = Bound & { scale?: SliderScale; topic?: string };

/** A slider and a number input for one field. The input may hold values beyond the slider's ends. */
export function DraftSlider({ field, topic = field, scale = FRACTION, ...text }: SliderProps) {
  const { onChange } = useDraft();
  const { value, held, percentUnit, error, set, readOnly } = useDraftField(field);
  const { min, max, step, toPosition, toText } = scale;
  const position = toPosition(parseNumber(held).value ?? 0);
  return (
    <Field
      help={
        <>
          {!text.hideLabel && <Help on={text.label} />}
          <FieldThreads field={topic} />
        </>
      }
      {...text}
      unit={percentUnit === "%" ? "%" : text.unit}
      error={error}
    >
      <div className={styles.slider}>
        <Slider
          label={text.label}
          value={Math.min(Math.max(position, min), max)}
          valueText={value}
          onValueChange={(next) => onChange({ [field]: toText(next) })}
          disabled={readOnly}
          {...{ min, max, step }}
        />
        <NumberInput
          value={value}
          readOnly={readOnly}
          maxLength={LONGEST_TEXT}
          onChange={({ target }) => set(target.value)}
        />
      </div>
    </Field>
  );
}

type ChoiceProps<Value extends string> = Bound & {
  options: readonly { value: Value; label: string }[];
  /** For a choice that changes other fields with it. */
  onChoose?: (value: Value) => void;
};

export function DraftSegments<Value extends string>({
  field,
  options,
  onChoose,
  ...text
}: ChoiceProps<Value>) {
  const { value, error, set, readOnly } = useDraftField(field);
  return (
    <Field {...text} error={error}>
      <Segmented options={options} value={value} onValueChange={onChoose ?? set} disabled={readOnly} />
    </Field>
  );
}

export function DraftSelect<Value extends string>({ field, options, onChoose, ...text }: ChoiceProps<Value>) {
  const { value, error, set, readOnly } = useDraftField(field);
  const find = (wanted: string) => options.find((option) => option.value === wanted);
  function choose(wanted: string) {
    const option = find(wanted);
    if (option) (onChoose ?? set)(option.value);
  }
  return (
    <Field {...text} error={error}>
      <Select value={value} disabled={readOnly} onChange={({ target }) => choose(target.value)}>
        {!find(value) && <option value={value}>Choose…</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function DraftCheckbox({ field, label, hint }: Pick<Bound, "field" | "label" | "hint">) {
  const { value, error, set, readOnly } = useDraftField(field);
  return (
    <Checkbox
      {...{ label, hint, error }}
      checked={value === "yes"}
      disabled={readOnly}
      onChange={({ target }) => set(target.checked ? "yes" : "no")}
    />
  );
}

/** The problem of something that has no control of its own, such as a mixture's weights. */
export const GroupError = ({ field }: { field: string }) => <FieldError error={useDraftField(field).error} />;

export function AddButton({ onClick, children }: { onClick: () => void; children: string }) {
  if (useDraft().readOnly) return null;
  return (
    <Button variant="ghost" size="sm" onClick={onClick}>
      <Plus aria-hidden />
      {children}
    </Button>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }) {
  if (useDraft().readOnly) return null;
  return (
    <Button variant="ghost" size="sm" aria-label={`Remove ${what}`} title="Remove" onClick={onClick}>
      <X aria-hidden />
    </Button>
  );
}

"use client";

import { type ReactNode, useId } from "react";
import styles from "./choices.module.css";
import { useField } from "./field";

export type Option<Value extends string> = { value: Value; label: ReactNode; disabled?: boolean };

type GroupProps<Value extends string, Extra = unknown> = {
  options: readonly (Option<Value> & Extra)[];
  /** Nothing is chosen while this matches no option. */
  value: string | undefined;
  onValueChange: (value: Value) => void;
  name?: string;
  disabled?: boolean;
  /** Needed only outside a `Field`. */
  "aria-label"?: string;
};

function useRadios<Value extends string>({
  value,
  onValueChange,
  name,
  disabled,
  ...props
}: GroupProps<Value>) {
  const { control, labelId } = useField();
  const id = useId();
  const label = props["aria-label"];
  return {
    id,
    group: {
      ...control,
      role: "radiogroup",
      "aria-label": label,
      "aria-labelledby": label ? undefined : labelId,
    },
    radio: (option: Option<Value>) => ({
      type: "radio",
      name: name ?? id,
      value: option.value,
      checked: option.value === value,
      disabled: disabled || option.disabled,
      onChange: () => onValueChange(option.value),
    }),
  };
}

/** One of a few short options, side by side. */
export function Segmented<Value extends string>(props: GroupProps<Value>) {
  const { group, radio } = useRadios(props);
  return (
    <div className={styles.segmented} {...group}>
      {props.options.map((option) => (
        <label key={option.value}>
          <input {...radio(option)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** One of a few options that each need a sentence. */
export function RadioCards<Value extends string>(props: GroupProps<Value, { description?: ReactNode }>) {
  const { id, group, radio } = useRadios(props);
  return (
    <div className={styles.cards} {...group}>
      {props.options.map((option, index) => (
        <label key={option.value}>
          <input
            {...radio(option)}
            aria-labelledby={`${id}${index}`}
            aria-describedby={`${id}${index}about`}
          />
          <strong id={`${id}${index}`}>{option.label}</strong>
          <span id={`${id}${index}about`}>{option.description}</span>
        </label>
      ))}
    </div>
  );
}

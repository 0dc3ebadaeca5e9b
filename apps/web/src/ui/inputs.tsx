"use client";

import { ChevronDown } from "lucide-react";
import { type ComponentProps, useId } from "react";
import { classNames } from "./class-names";
import { FieldError, type FieldText, useField } from "./field";
import { Help } from "./help";
import styles from "./inputs.module.css";

export function TextInput({ className, ...props }: ComponentProps<"input">) {
  const { control, unit } = useField();
  return (
    <div className={classNames(styles.box, className)}>
      <input autoComplete="off" {...control} {...props} />
      {unit}
    </div>
  );
}

/** A text input, because `type="number"` discards what it cannot parse. */
export function NumberInput(props: ComponentProps<"input">) {
  return <TextInput inputMode="decimal" spellCheck={false} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">) {
  return (
    <div className={classNames(styles.box, className)}>
      <textarea rows={2} {...useField().control} {...props} />
    </div>
  );
}

export function Select({ className, ...props }: ComponentProps<"select">) {
  return (
    <div className={classNames(styles.box, className)}>
      <select {...useField().control} {...props} />
      <ChevronDown aria-hidden className={styles.chevron} />
    </div>
  );
}

export function Checkbox({ label, hint, error, ...props }: ComponentProps<"input"> & FieldText) {
  const id = useId();
  return (
    <div className={styles.check}>
      <input
        type="checkbox"
        id={id}
        aria-describedby={`${id}about`}
        aria-invalid={error ? true : undefined}
        {...props}
      />
      <span>
        <label htmlFor={id}>{label}</label> <Help on={label} />
      </span>
      <div id={`${id}about`} className={styles.about}>
        {hint}
        <FieldError error={error} />
      </div>
    </div>
  );
}

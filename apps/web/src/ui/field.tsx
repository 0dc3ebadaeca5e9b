"use client";

import { CircleAlert } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import { classNames } from "./class-names";
import styles from "./field.module.css";
import { Help } from "./help";

export type FieldText = { label: ReactNode; hint?: ReactNode; error?: string };

type FieldProps = FieldText & {
  /** Shown inside a text input, after the value. */
  unit?: string;
  /** Shown after the label, in place of the glossary's help on it. */
  help?: ReactNode;
  optional?: boolean;
  hideLabel?: boolean;
  className?: string;
  children: ReactNode;
};

type Wiring = { id?: string; "aria-describedby"?: string; "aria-invalid"?: true };
const FieldContext = createContext<{ control: Wiring; labelId?: string; unit?: ReactNode }>({ control: {} });

/** What ties a control to the label, hint, unit and error of the `Field` around it. */
export const useField = () => use(FieldContext);

export function Field({
  label,
  hint,
  error,
  unit,
  help,
  optional,
  hideLabel,
  className,
  children,
}: FieldProps) {
  const id = useId();
  const described = [unit && `${id}unit`, error && `${id}error`, hint && `${id}hint`].filter(Boolean);
  const wiring = {
    control: {
      id,
      "aria-describedby": described.join(" ") || undefined,
      "aria-invalid": error ? true : undefined,
    } as const,
    labelId: `${id}label`,
    unit: unit && (
      <span id={`${id}unit`} className={styles.unit}>
        {unit}
      </span>
    ),
  };
  return (
    <div className={classNames(styles.field, className)}>
      <div className={hideLabel ? "visually-hidden" : styles.heading}>
        <label id={wiring.labelId} htmlFor={id}>
          {label}
        </label>
        {/* A hidden label must not leave a button that can be reached but not seen. */}
        {help ?? (!hideLabel && <Help on={label} />)}
        {optional && <span className={styles.optional}>optional</span>}
      </div>
      <FieldContext value={wiring}>{children}</FieldContext>
      <FieldError id={`${id}error`} error={error} />
      {hint && (
        <p id={`${id}hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function FieldError({ id, error }: { id?: string; error?: string }) {
  if (!error) return null;
  return (
    <p id={id} className={styles.error}>
      <CircleAlert aria-hidden />
      {error}
    </p>
  );
}

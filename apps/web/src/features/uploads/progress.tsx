import { type ReactNode, useId } from "react";
import styles from "./uploads.module.css";

type ProgressProps = {
  label: string;
  /** From 0 to 1. Left out while nobody knows. */
  fraction?: number;
  action?: ReactNode;
};

export function Progress({ label, fraction, action }: ProgressProps) {
  const id = useId();
  return (
    <div className={styles.progress}>
      <label htmlFor={id}>{label}</label>
      <span data-numeric>{fraction !== undefined && `${Math.floor(100 * fraction)}%`}</span>
      {action}
      <progress id={id} value={fraction} />
    </div>
  );
}

import type { ReactNode } from "react";
import styles from "./table.module.css";

/** Takes plain `thead` and `tbody`. A cell with `data-numeric` aligns right; one with `data-fit` takes no spare width. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div className={styles.scroller} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        {children}
      </table>
    </div>
  );
}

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

type ListTableProps = {
  label: string;
  columns: string[];
  /** Adds a last column, for buttons, whose heading is only read aloud. */
  actions?: boolean;
  children: ReactNode;
};

/** A table with one plain row of headings. `children` are its rows. */
export function ListTable({ label, columns, actions, children }: ListTableProps) {
  return (
    <Table label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          {actions && (
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </Table>
  );
}

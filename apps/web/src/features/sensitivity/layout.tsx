import type { ReactNode } from "react";
import { WithHelp } from "@/ui/help";
import styles from "./sensitivity.module.css";

type PartProps = { title: string; lead: string; actions?: ReactNode; children: ReactNode };

/** A group of charts that answer one question. */
export function Part({ title, lead, actions, children }: PartProps) {
  return (
    <section className={styles.part} aria-label={title}>
      <header>
        <div>
          <WithHelp on={title}>
            <h2>{title}</h2>
          </WithHelp>
          <p>{lead}</p>
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}

export const Computing = ({ what }: { what: string }) => (
  <output className={styles.computing}>Computing {what}…</output>
);

import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { useDraft } from "../editor-context";
import styles from "./form.module.css";

type SectionProps = {
  title: string;
  /** What it holds, shown while it is closed. */
  gist?: string;
  /** Its fields. A problem in one of them opens it. */
  owns: RegExp;
  startsOpen?: boolean;
  /** Offers to return its fields to their defaults. */
  restorable?: boolean;
  children: ReactNode;
};

export function Section({ title, gist, owns, startsOpen = false, restorable, children }: SectionProps) {
  const { typed, defaults, problems, onChange, readOnly } = useDraft();
  const [open, setOpen] = useState(startsOpen);
  if (!open && problems.some(({ field }) => owns.test(field))) setOpen(true);
  const changed = Object.keys(typed).filter(
    (field) => owns.test(field) && typed[field] !== (defaults[field] ?? ""),
  );

  return (
    <div className={styles.section}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {title} <span className={styles.gist}>{!open && gist}</span>
          <ChevronDown aria-hidden />
        </button>
      </h2>
      {open && (
        <div className={styles.content}>
          {children}
          {restorable && !readOnly && changed.length > 0 && (
            <Button
              size="sm"
              onClick={() => onChange(Object.fromEntries(changed.map((field) => [field, null])))}
            >
              Restore defaults
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

/** Controls side by side. */
export const Cells = ({ children }: { children: ReactNode }) => (
  <div className={styles.cells}>{children}</div>
);

export const Aside = ({ children }: { children: ReactNode }) => <p className={styles.aside}>{children}</p>;

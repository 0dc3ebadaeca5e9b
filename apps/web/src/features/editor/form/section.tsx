import type { Topic } from "@priorwork/domain/discussion";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Button } from "@/ui/button";
import { Help } from "@/ui/help";
import { useDraft } from "../editor-context";
import { keepFocusOn } from "../keep-focus";
import { FieldThreads } from "./field-threads";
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
  /** What threads on the section as a whole attach to. */
  topic?: Topic;
  children: ReactNode;
};

export function Section({ title, gist, owns, startsOpen = false, ...props }: SectionProps) {
  const { restorable, topic, children } = props;
  const { typed, defaults, problems, onChange, readOnly } = useDraft();
  const [open, setOpen] = useState(startsOpen);
  if (!open && problems.some(({ field }) => owns.test(field))) setOpen(true);
  const changed = Object.keys(typed).filter(
    (field) => owns.test(field) && typed[field] !== (defaults[field] ?? ""),
  );

  return (
    <div id={topic} className={styles.section} onClickCapture={keepFocusOn("[data-section]")}>
      <div className={styles.heading}>
        <h2>
          <button type="button" data-section={title} aria-expanded={open} onClick={() => setOpen(!open)}>
            {title} <span className={styles.gist}>{!open && gist}</span>
            <ChevronDown aria-hidden />
          </button>
        </h2>
        <span className={styles.sectionHelp}>
          <Help on={title} />
        </span>
        {topic && <FieldThreads field={topic} />}
      </div>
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

export function Group({ legend, topic, children }: { legend: string; topic?: string; children: ReactNode }) {
  const id = useId();
  return (
    <fieldset className={styles.group} aria-labelledby={id}>
      <legend>
        <span id={id}>{legend}</span> <Help on={legend} />
      </legend>
      {topic && (
        <span className={styles.corner}>
          <FieldThreads field={topic} />
        </span>
      )}
      {children}
    </fieldset>
  );
}

/** Controls side by side. */
export const Cells = ({ children }: { children: ReactNode }) => (
  <div className={styles.cells}>{children}</div>
);

export const Aside = ({ children }: { children: ReactNode }) => <p className={styles.aside}>{children}</p>;

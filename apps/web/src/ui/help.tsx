"use client";

import { termFor } from "@priorwork/domain/glossary";
import { CircleQuestionMark } from "lucide-react";
import { Popover } from "radix-ui";
import { memo, type ReactNode } from "react";
import styles from "./overlay.module.css";

const Explanation = memo(function Explanation({ on }: { on: ReactNode }) {
  const term = typeof on === "string" ? termFor(on) : undefined;
  if (!term) return null;
  return (
    <Popover.Root>
      <Popover.Trigger className={styles.help} title={`Explain: ${term.name}`} data-help data-small-target>
        <CircleQuestionMark aria-hidden />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={styles.popover}
          aria-label={term.name}
          sideOffset={4}
          collisionPadding={12}
        >
          <strong>{term.name}</strong>
          <p>{term.meaning}</p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
});

/**
 * Explains the label that it follows, if the glossary does. Opens on a press, so that it works on a tablet.
 * It wraps the `memo`, as one that a server component renders is mounted afresh at each refresh, and drops the focus.
 */
export const Help = ({ on }: { on: ReactNode }) => <Explanation on={on} />;

/** A heading with its help beside it, and so outside its name. */
export function WithHelp({ on, children }: { on: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.withHelp}>
      {children}
      <Help on={on} />
    </div>
  );
}

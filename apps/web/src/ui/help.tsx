"use client";

import { CircleQuestionMark } from "lucide-react";
import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import styles from "./overlay.module.css";

/** Explains the term that it follows. Opens on a press, so that it works on a tablet. */
export function Help({ term, children }: { term: string; children: ReactNode }) {
  return (
    <Popover.Root>
      <Popover.Trigger className={styles.help} aria-label={`About ${term}`}>
        <CircleQuestionMark aria-hidden />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className={styles.popover} aria-label={term} sideOffset={4} collisionPadding={12}>
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

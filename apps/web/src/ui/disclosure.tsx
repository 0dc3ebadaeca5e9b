import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./disclosure.module.css";
import { Stack } from "./layout";

/** Detail that most people do not need at first. */
export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}) {
  return (
    <details className={styles.disclosure} open={open}>
      <summary>
        <ChevronRight aria-hidden />
        {summary}
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}

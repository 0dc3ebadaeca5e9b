"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import styles from "./evidence.module.css";

type OptionalPanelProps = {
  title: string;
  /** What has been entered so far, if anything. The panel opens when there first is some. */
  gist?: string;
  children: ReactNode;
};

/** A part of a form that stays folded until it is wanted. */
export function OptionalPanel({ title, gist, children }: OptionalPanelProps) {
  const [hasBeenFilled, setFilled] = useState(false);
  if (gist && !hasBeenFilled) setFilled(true);
  return (
    <details className={styles.optional} open={hasBeenFilled}>
      <summary>
        <ChevronRight aria-hidden />
        <h2>{title}</h2>
        <span>{gist ?? "optional"}</span>
      </summary>
      {children}
    </details>
  );
}

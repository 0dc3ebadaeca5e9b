"use client";

import styles from "./skip-link.module.css";

/** A way past many controls, which shows only while it has the focus. `to` is an element's id. */
export const SkipLink = ({ to, children }: { to: string; children: string }) => (
  <a
    href={`#${to}`}
    className={styles.skip}
    // FocusKeeper has moved the focus. The address stays, since its fragment may hold a calculation.
    onClick={(event) => {
      event.preventDefault();
      document.getElementById(to)?.scrollIntoView();
    }}
  >
    {children}
  </a>
);

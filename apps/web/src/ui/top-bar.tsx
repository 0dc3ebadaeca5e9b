import type { ReactNode } from "react";
import { Link } from "./link";
import { Logo } from "./logo";
import { SkipLink } from "./skip-link";
import { ThemeToggle } from "./theme-toggle";
import styles from "./top-bar.module.css";

/** Needs no account and no database. `children` say where the user is; `actions` sit on the right. */
export function TopBar({ children, actions }: { children?: ReactNode; actions?: ReactNode }) {
  return (
    <header className={styles.bar}>
      <SkipLink to="main">Skip to content</SkipLink>
      <Link href="/" className={styles.brand}>
        <Logo />
        Priorwork
      </Link>
      {children && <div className={styles.place}>{children}</div>}
      <div className={styles.actions}>
        {actions}
        <ThemeToggle />
      </div>
    </header>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { Help } from "./help";
import styles from "./layout.module.css";

type Spaced = ComponentProps<"div"> & { gap?: 1 | 2 | 3 | 4 | 5 | 6 };

const spaced =
  (base: string | undefined, usual: Spaced["gap"]) =>
  ({ gap = usual, className, style, ...props }: Spaced) => (
    <div
      className={classNames(base, className)}
      style={{ gap: `var(--space-${gap})`, ...style }}
      {...props}
    />
  );

export const Stack = spaced(styles.stack, 4);
/** Items side by side at their own widths; wraps. */
export const Row = spaced(styles.row, 2);
const Grid = spaced(styles.columns, 4);

/** Equal columns, as many as fit. `wide` ones suit sentences; the usual ones, figures. */
export function Columns({ min, ...props }: Spaced & { min?: "wide" }) {
  return <Grid data-min={min} {...props} />;
}

/** The page's one `main`. `narrow` suits a form, `full` the editor. */
export function Page({
  width = "normal",
  children,
}: {
  width?: "narrow" | "normal" | "full";
  children: ReactNode;
}) {
  return (
    <main id="main" className={styles.page} data-width={width}>
      {children}
    </main>
  );
}

type PageHeaderProps = {
  title: ReactNode;
  description?: ReactNode;
  eyebrow?: ReactNode;
  actions?: ReactNode;
};

export function PageHeader({ title, description, eyebrow, actions }: PageHeaderProps) {
  return (
    <header className={styles.header}>
      <div>
        {eyebrow && <div className={styles.eyebrow}>{eyebrow}</div>}
        <h1>{title}</h1>
        {description && <p>{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </header>
  );
}

/** Secondary text. */
export function Muted({ className, ...props }: ComponentProps<"p">) {
  return <p className={classNames(styles.muted, className)} {...props} />;
}

/** Terms beside their values. A row with no value is left out. */
export function Facts({ rows }: { rows: [term: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([term, value]) => (
          <div key={term}>
            <dt>
              {term}
              <Help on={term} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A main column and a narrower one, which follows it on a small screen. */
export function Split({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.split}>
      <Stack>{children}</Stack>
      <Stack>{aside}</Stack>
    </div>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { WithHelp } from "./help";
import { Row } from "./layout";
import styles from "./panel.module.css";

type PanelProps = Omit<ComponentProps<"section">, "title"> & {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding around the content, for a table or list. */
  flush?: boolean;
};

export function Panel({ title, description, actions, flush, className, children, ...props }: PanelProps) {
  return (
    <section className={classNames(styles.panel, className)} {...props}>
      {title && (
        <header className={styles.header}>
          <div>
            <WithHelp on={title}>
              <h2>{title}</h2>
            </WithHelp>
            {description && <p>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </header>
      )}
      <div className={flush ? styles.flush : styles.body}>{children}</div>
    </section>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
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
            <h2>{title}</h2>
            {description && <p>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </header>
      )}
      <div className={flush ? styles.flush : styles.body}>{children}</div>
    </section>
  );
}

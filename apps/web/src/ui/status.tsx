import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./status.module.css";

export type Tone = "neutral" | "accent" | "success" | "warning" | "danger";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

const ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

type NoticeProps = {
  tone?: Tone;
  title?: ReactNode;
  action?: ReactNode;
  /** For a notice that appears in answer to something the user did. */
  role?: "alert" | "status";
  children?: ReactNode;
};

export function Notice({ tone = "neutral", title, action, role, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={role}>
      <Icon aria-hidden />
      <div className={styles.message}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

type EmptyStateProps = { icon?: ReactNode; title: string; action?: ReactNode; children: ReactNode };

/** `children` say what to do next. */
export function EmptyState({ icon, title, action, children }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      {icon && <span className={styles.icon}>{icon}</span>}
      <strong>{title}</strong>
      <p>{children}</p>
      {action && <div>{action}</div>}
    </div>
  );
}

import type { ReactNode } from "react";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { formatDay, Time } from "@/ui/time";
import { projectPath, reviewPath } from "../shell/paths";
import styles from "./overview.module.css";
import type { Overview } from "./types";

type Line = { kind: string; at: string; what: ReactNode; when: ReactNode };

/** Of the entries that decide no label, only this many of the latest are shown. */
const MOST_MINOR = 6;
const MINOR = ["outcomes", "correction", "look", "postHocApproval"];
/** Their sentences name the approvers. */
const SIGNED = ["lock", "amendment", "postHocApproval"];

function trialDates({ firstEnrolment, databaseLock }: Overview["project"]): Line[] {
  return Object.entries({ "First enrolment": firstEnrolment, "Database lock": databaseLock }).flatMap(
    ([what, day]) =>
      day
        ? {
            kind: "date",
            at: day,
            what,
            when: (
              <small>
                <time dateTime={day}>{formatDay(day)}</time>
              </small>
            ),
          }
        : [],
  );
}

/** Locks, amendments and unblinding, oldest first, among the trial's own dates. */
export function Timeline({ project, timeline }: Pick<Overview, "project" | "timeline">) {
  const dropped = timeline.filter(({ kind }) => MINOR.includes(kind)).slice(0, -MOST_MINOR);
  const recorded = timeline
    .filter((entry) => !dropped.includes(entry))
    .map(({ kind, at, by, sentence, targetId, number }): Line => ({
      kind,
      at,
      what: targetId ? (
        <Link href={reviewPath({ projectId: project.id, targetId }, number)}>{sentence}</Link>
      ) : (
        sentence
      ),
      when: (
        <small>
          <Time at={new Date(at)} />
          {by && !SIGNED.includes(kind) && ` · ${by}`}
        </small>
      ),
    }));
  const lines = [...trialDates(project), ...recorded].toSorted(
    (one, other) => Date.parse(one.at) - Date.parse(other.at),
  );
  return (
    <Panel title="Timeline" aria-label="Timeline">
      <ol className={styles.timeline}>
        {lines.map(({ kind, what, when }, index) => (
          <li key={index} data-kind={kind}>
            <p>{what}</p>
            {when}
          </li>
        ))}
      </ol>
      <Link href={projectPath(project.id, "audit")} className={styles.more}>
        {dropped.length > 0 ? "More events are in the audit trail" : "The full audit trail"}
      </Link>
    </Panel>
  );
}

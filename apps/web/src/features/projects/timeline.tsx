import type { RouterOutputs } from "@/server/router";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { projectPath } from "../shell/paths";
import styles from "./overview.module.css";

const LATEST = 8;

type Events = RouterOutputs["projects"]["overview"]["timeline"];

export function Timeline({ projectId, events }: { projectId: string; events: Events }) {
  const shown = events.filter(({ event }, index) => index < LATEST || event.type === "project.unblinded");
  return (
    <Panel title="Timeline">
      <ol className={styles.timeline}>
        {shown.map(({ sequence, sentence, createdAt, event }) => (
          <li key={sequence} data-event={event.type}>
            <p>{sentence}</p>
            <Time at={createdAt} />
          </li>
        ))}
      </ol>
      <Link href={projectPath(projectId, "audit")} className={styles.more}>
        {shown.length < events.length ? "Earlier events are in the audit trail" : "The full audit trail"}
      </Link>
    </Panel>
  );
}

import { Archive } from "lucide-react";
import { Link } from "@/ui/link";
import { formatDay } from "@/ui/time";
import { projectPath } from "../shell/paths";
import styles from "./audit.module.css";

type ArchivedNoticeProps = { projectId: string; since: Date; mayRestore: boolean };

export function ArchivedNotice({ projectId, since, mayRestore }: ArchivedNoticeProps) {
  return (
    <aside className={styles.archived} aria-label="Archived">
      <Archive aria-hidden />
      <p>
        <strong>Archived on {formatDay(since)}.</strong> It can be read and exported, but not changed.{" "}
        {mayRestore && <Link href={projectPath(projectId, "settings")}>Restore it in Settings</Link>}
      </p>
    </aside>
  );
}

import { can, ROLE_LABELS } from "@priorwork/domain/access";
import { discussionPath } from "@priorwork/domain/discussion";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { RouterOutputs } from "@/server/router";
import { ButtonLink } from "@/ui/button";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";
import { BlindingBadge } from "../shell/blinding-badge";
import { projectPath } from "../shell/paths";
import styles from "./home.module.css";

type ProjectListProps = {
  title: string;
  projects: RouterOutputs["projects"]["home"]["projects"];
  actions?: ReactNode;
  /** Stands below the rows. */
  children: ReactNode;
};

const COLUMNS = ["Project", "Role", "Blinding", "Versions", "Open threads", "Last activity"];

export function ProjectList({ title, projects, actions, children }: ProjectListProps) {
  return (
    <Panel title={title} actions={actions} flush>
      {projects.length === 0 ? (
        <EmptyState title="No project matches">Try fewer words, or none to see them all.</EmptyState>
      ) : (
        <ListTable label={title} columns={COLUMNS} actions>
          {projects.map(({ id, name, role, openThreads, ...project }) => (
            <tr key={id}>
              <th scope="row" className={styles.project}>
                <Link href={projectPath(id)}>{name}</Link>
                <small>{project.registryNumber}</small>
              </th>
              <td>{ROLE_LABELS[role].label}</td>
              <td>
                <BlindingBadge unblinded={project.isUnblinded} />
              </td>
              <td>{project.versions || "None"}</td>
              <td>{openThreads > 0 ? <Link href={discussionPath(id)}>{openThreads}</Link> : "None"}</td>
              <td data-fit>{formatDay(project.lastActivityAt)}</td>
              <td data-fit>
                {!project.archivedAt && can(role, "edit") && (
                  <ButtonLink href={projectPath(id, "next")} variant="ghost" size="sm">
                    Next step
                    <ArrowRight aria-hidden />
                  </ButtonLink>
                )}
              </td>
            </tr>
          ))}
        </ListTable>
      )}
      {children}
    </Panel>
  );
}

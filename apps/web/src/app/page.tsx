import { ROLE_LABELS } from "@priorwork/domain/access";
import { ArrowRight, FolderPlus } from "lucide-react";
import { AppBar } from "@/features/shell/app-bar";
import { BlindingBadge } from "@/features/shell/blinding-badge";
import { projectPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Muted, Page, PageHeader } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";
import styles from "@/features/home/home.module.css";

export const metadata = { title: "Home · Priorwork" };

export default async function Home() {
  const { projects } = await orNotFound(serverCaller().projects.home());
  const waiting = projects.filter(({ nextStep }) => nextStep.isMine && nextStep.kind !== "readResult");
  const create = (
    <ButtonLink href="/projects/new" variant="primary">
      New project
    </ButtonLink>
  );
  return (
    <>
      <AppBar />
      <Page>
        <PageHeader title="Home" actions={projects.length > 0 && create} />
        {projects.length === 0 ? (
          <Panel>
            <EmptyState icon={<FolderPlus aria-hidden />} title="Start with a trial" action={create}>
              Create a project, say what it estimates, add the earlier studies, and choose how much to borrow
              from them. To join a colleague's project, ask its lead for an invitation.
            </EmptyState>
          </Panel>
        ) : (
          <>
            <Panel title="Waiting for you" flush={waiting.length > 0}>
              {waiting.length === 0 ? (
                <Muted>Nothing waits for you. Open a project below to see where it stands.</Muted>
              ) : (
                <ul className={styles.waiting}>
                  {waiting.map(({ id, name, nextStep }) => (
                    <li key={id}>
                      <Link href={projectPath(id, "next")}>
                        <strong>{nextStep.title}</strong>
                        <span>{name}</span>
                        <ArrowRight aria-hidden />
                      </Link>
                    </li>
                  ))}
                </ul>
              )}
            </Panel>
            <Panel title="Your projects" flush>
              <ListTable
                label="Your projects"
                columns={["Project", "Role", "Blinding", "Versions", "Last activity"]}
              >
                {projects.map(({ id, name, registryNumber, role, unblinding, versions, lastActivityAt }) => (
                  <tr key={id}>
                    <th scope="row">
                      <Link href={projectPath(id)}>{name}</Link>
                      <small>{registryNumber}</small>
                    </th>
                    <td>{ROLE_LABELS[role].label}</td>
                    <td>
                      <BlindingBadge unblinded={unblinding !== null} />
                    </td>
                    <td>{versions || "None"}</td>
                    <td data-fit>
                      <Time at={lastActivityAt} />
                    </td>
                  </tr>
                ))}
              </ListTable>
            </Panel>
          </>
        )}
      </Page>
    </>
  );
}

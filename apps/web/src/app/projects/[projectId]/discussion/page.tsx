import { SUBJECT_LABELS, threadPath } from "@priorwork/domain/discussion";
import { MessagesSquare } from "lucide-react";
import styles from "@/features/discussion/discussion.module.css";
import { type InProject, loadProject } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";

export const metadata = { title: "Discussion" };

type DiscussionProps = InProject & { searchParams: Promise<{ show?: string; page?: string }> };

export default async function DiscussionPage({ params, searchParams }: DiscussionProps) {
  const { projectId } = await params;
  const search = await searchParams;
  const [show, page] = [search.show === "resolved" ? "resolved" : "open", Number(search.page ?? 1)];
  const { targets, permissions } = await loadProject(projectId);
  const { threads, totals, hasMore } = await orNotFound(
    serverCaller().threads.list({ projectId, resolved: show === "resolved", page }),
  );
  const targetName = (targetId: string) => targets.find(({ id }) => id === targetId)?.definition.name;

  const filters = Object.entries({ open: "Open", resolved: "Resolved" }).map(([value, label]) => (
    <ButtonLink
      key={value}
      href={`?show=${value}`}
      variant={value === show ? "secondary" : "ghost"}
      aria-current={value === show ? "page" : undefined}
    >
      {label} ({value === "open" ? totals.open : totals.resolved})
    </ButtonLink>
  ));

  return (
    <Page>
      <PageHeader
        title="Discussion"
        description="Every question and comment on this project's plans, sources and scenarios."
        actions={filters}
      />
      <Panel flush>
        {threads.length === 0 ? (
          <EmptyState icon={<MessagesSquare aria-hidden />} title={`No ${show} threads`}>
            {permissions.comment
              ? "To start one, press Discuss in a review, or the speech bubble beside a field, a source or a scenario."
              : "Threads appear here when a lead, an analyst or a reviewer starts one."}
          </EmptyState>
        ) : (
          <ListTable label="Threads" columns={["On", "First comment", "Replies", "Last comment"]}>
            {threads.map(({ id, targetId, subject, subjectName, first, replies, lastAt }) => (
              <tr key={id} className={styles.listed}>
                <th scope="row">
                  <Link href={threadPath(projectId, id)}>{subjectName}</Link>
                  <small>
                    {SUBJECT_LABELS[subject]} · {targetName(targetId)}
                  </small>
                </th>
                <td>
                  <span className={styles.excerpt}>{first.body}</span>
                  <small>
                    {first.author} · {first.madeOn}
                  </small>
                </td>
                <td>{replies || "None"}</td>
                <td data-fit>
                  <Time at={lastAt} />
                </td>
              </tr>
            ))}
          </ListTable>
        )}
      </Panel>
      {(page > 1 || hasMore) && (
        <Row>
          {page > 1 && <ButtonLink href={`?show=${show}&page=${page - 1}`}>Newer</ButtonLink>}
          {hasMore && <ButtonLink href={`?show=${show}&page=${page + 1}`}>Older</ButtonLink>}
        </Row>
      )}
    </Page>
  );
}

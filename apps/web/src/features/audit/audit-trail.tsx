import { kindInWords, type TrailFilter } from "@priorwork/domain/audit";
import type { ReactNode } from "react";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { askedIn, cursorIn, queryOf, readFilter, type Search } from "./address";
import styles from "./audit.module.css";
import { ChainCheck } from "./chain-check";
import { EventRow } from "./event-row";
import { ExportTrail } from "./export-trail";
import { type Named, TrailFilters } from "./trail-filters";

export type AuditSearch = { searchParams: Promise<Search> };

/** An exported table must say that it is only a part. */
function filterInWords({ kind, person, target, from, to, text }: TrailFilter, named: Named[]): string {
  const nameOf = (wanted: string) => named.find(({ id }) => id === wanted)?.name ?? wanted;
  const parts = [
    kind && `of the kind “${kindInWords(kind)}”`,
    person && `by ${nameOf(person)}`,
    target && `about “${nameOf(target)}”`,
    from && `from ${from}`,
    to && `to ${to}`,
    text && `containing “${text}”`,
  ].filter(Boolean);
  return parts.length > 0 ? `Only events ${parts.join(", ")}.` : "Every event.";
}

type AuditTrailProps = {
  search: Search;
  /** Without one, it is the trail of accounts. */
  project?: Named & { targets: Named[] };
  title: string;
  description: string;
  eyebrow?: ReactNode;
};

export async function AuditTrail({ search, project, ...header }: AuditTrailProps) {
  const [asked, cursor] = [askedIn(search), cursorIn(search)];
  const { filter, errors } = readFilter(asked);
  const projectId = project?.id;
  const { audit, accountAudit } = serverCaller();
  const [{ events, nextCursor }, people] = await orNotFound(
    projectId
      ? Promise.all([audit.list({ projectId, cursor, ...filter }), audit.actors({ projectId })])
      : Promise.all([accountAudit.list({ cursor, ...filter }), accountAudit.actors({})]),
  );

  return (
    <Page>
      <PageHeader
        {...header}
        actions={
          <ExportTrail
            {...{ projectId, filter }}
            title={`Audit trail of ${project?.name ?? "accounts"}`}
            description={filterInWords(filter, [...people, ...(project?.targets ?? [])])}
          />
        }
      />
      <ChainCheck projectId={projectId} />
      <TrailFilters {...{ asked, errors, people }} targets={project?.targets} />
      <Panel flush className={styles.trail}>
        {events.length === 0 && nextCursor !== null ? (
          <EmptyState title={`No match back to event ${nextCursor.toLocaleString("en")}`}>
            A long trail is searched a part at a time. Go on with older events, or narrow the other filters.
          </EmptyState>
        ) : events.length === 0 ? (
          <EmptyState title="No events match">Widen the filters, or clear them.</EmptyState>
        ) : (
          <ListTable label="Events, newest first" columns={["No.", "Time", "Event"]}>
            {events.map((event) => (
              <EventRow key={event.sequence} {...event} />
            ))}
          </ListTable>
        )}
      </Panel>
      <Row>
        {cursor !== undefined && <ButtonLink href={queryOf(asked)}>Newest events</ButtonLink>}
        {nextCursor !== null && <ButtonLink href={queryOf(asked, nextCursor)}>Older events</ButtonLink>}
      </Row>
    </Page>
  );
}

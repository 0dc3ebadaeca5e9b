import styles from "@/features/audit/audit.module.css";
import { EventRow } from "@/features/audit/event-row";
import { ImportedPage } from "@/features/bundles/imported-page";
import { importPath } from "@/features/bundles/paths";
import type { InImport } from "@/features/bundles/types";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Muted, Row } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { ListTable } from "@/ui/table";

export const metadata = { title: "Imported audit trail" };

export default async function ImportedTrail({
  params,
  searchParams,
}: InImport & { searchParams: Promise<{ page?: string }> }) {
  const [{ importId }, asked] = await Promise.all([params, searchParams]);
  const page = Number(asked.page ?? 1);
  const { origin, events, pages } = await orNotFound(serverCaller().imports.events({ importId, page }));
  return (
    <ImportedPage
      origin={origin}
      eyebrow={<Link href={importPath(importId)}>{origin.name}</Link>}
      title="Audit trail"
    >
      <Panel flush className={styles.trail}>
        <ListTable label="Events, oldest first" columns={["No.", "Time", "Event"]}>
          {events.map((event) => (
            <EventRow key={event.sequence} {...event} />
          ))}
        </ListTable>
      </Panel>
      {pages > 1 && (
        <Row>
          {page > 1 && <ButtonLink href={`?page=${page - 1}`}>Earlier</ButtonLink>}
          {page < pages && <ButtonLink href={`?page=${page + 1}`}>Later</ButtonLink>}
          <Muted>
            Page {page} of {pages}
          </Muted>
        </Row>
      )}
    </ImportedPage>
  );
}

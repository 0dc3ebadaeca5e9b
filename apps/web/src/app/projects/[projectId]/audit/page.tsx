import { type AuditSearch, AuditTrail, cursorOf } from "@/features/audit/audit-trail";
import type { InProject } from "@/features/shell/load";
import { projectPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Audit trail" };

export default async function ProjectAudit({ params, searchParams }: InProject & AuditSearch) {
  const { projectId } = await params;
  const { before, drafts } = await searchParams;
  const [cursor, hideDraftEdits] = [cursorOf(before), drafts !== "shown"];
  const { audit } = serverCaller();
  const listing = await orNotFound(audit.list({ projectId, cursor, hideDraftEdits }));

  function pageAt(sequence?: number, hidden = hideDraftEdits) {
    const search = [sequence && `before=${sequence}`, !hidden && "drafts=shown"].filter(Boolean).join("&");
    return `${projectPath(projectId, "audit")}?${search}`;
  }

  return (
    <Page>
      <PageHeader
        title="Audit trail"
        description={`Every change to this project: who made it, and when.${hideDraftEdits ? " Edits to drafts are hidden, so some numbers may be skipped." : ""}`}
        actions={
          <ButtonLink href={pageAt(cursor, !hideDraftEdits)}>
            {hideDraftEdits ? "Show" : "Hide"} draft edits
          </ButtonLink>
        }
      />
      <AuditTrail {...listing} verification={audit.verify({ projectId })} cursor={cursor} pageAt={pageAt} />
    </Page>
  );
}

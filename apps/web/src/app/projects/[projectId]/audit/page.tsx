import { type AuditSearch, AuditTrail } from "@/features/audit/audit-trail";
import { type InProject, loadProject } from "@/features/shell/load";

export const metadata = { title: "Audit trail" };

export default async function ProjectAudit({ params, searchParams }: InProject & AuditSearch) {
  const { id, name, targets } = await loadProject((await params).projectId);
  return (
    <AuditTrail
      search={await searchParams}
      project={{ id, name, targets: targets.map(({ id, definition }) => ({ id, name: definition.name })) }}
      title={metadata.title}
      description="Who did what in this project, when and why, with every view of outcomes and every download."
    />
  );
}

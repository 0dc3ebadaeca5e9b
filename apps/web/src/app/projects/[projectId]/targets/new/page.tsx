import { NotAllowed } from "@/features/shell/dead-ends";
import { type InProject, loadProject } from "@/features/shell/load";
import { projectPath } from "@/features/shell/paths";
import { NewTargetForm } from "@/features/targets/target-form";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "New target" };

export default async function NewTarget({ params }: InProject) {
  const { id, targets, permissions } = await loadProject((await params).projectId);
  if (!permissions.edit) return <NotAllowed permission="edit" back={projectPath(id, "targets")} />;
  return (
    <Page width="narrow">
      <PageHeader
        title="New target"
        description="A target is what the trial estimates. Every historical study will be checked against this definition before it can be borrowed from."
      />
      <NewTargetForm projectId={id} isFirst={targets.length === 0} />
    </Page>
  );
}

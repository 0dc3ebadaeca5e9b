import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { projectPath } from "@/features/shell/paths";
import { EditTargetForm } from "@/features/targets/target-form";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Edit target" };

export default async function EditTarget({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  if (!project.permissions.edit)
    return <NotAllowed permission="edit" back={projectPath(project.id, "targets")} />;
  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={target.definition.name}
        title="Edit target"
        description="Any change but the name reopens the harmonizations that rest on this target."
      />
      <EditTargetForm place={place} target={target.definition} revision={target.revision} />
    </Page>
  );
}

import { SourceForm } from "@/features/evidence/source-form";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Add a source" };

export default async function NewSource({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  if (!project.permissions.edit) return <NotAllowed permission="edit" back={targetPath(place, "evidence")} />;
  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={target.definition.name}
        title={metadata.title}
        description="A historical study: its figures, whether it measures the same thing, and what to do with it."
      />
      <SourceForm place={place} target={target} />
    </Page>
  );
}

import { notFound } from "next/navigation";
import { CorrectCutForm } from "@/features/cuts/cut-forms";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Correct a data cut" };

export default async function CorrectCut({ params }: InTarget<{ cutId: string }>) {
  const { project, place } = await loadTarget(await params);
  const { cutId } = await params;
  const cuts = await orNotFound(serverCaller().cuts.list({ projectId: project.id }));
  const cut = cuts.find(({ id }) => id === cutId) ?? notFound();
  const needed = cut.readable ? "enterOutcomes" : "seeSealed";
  if (!project.permissions[needed])
    return <NotAllowed permission={needed} back={targetPath(place, "data")} />;
  return (
    <Page width="narrow">
      <PageHeader
        title={`Correct “${cut.name}”`}
        description="The earlier figures, and any result computed from them, stay on record beside the new ones."
        actions={
          <ButtonLink href={targetPath(place, `data/${cutId}/harmonize`)}>Correct from a file</ButtonLink>
        }
      />
      <CorrectCutForm
        place={place}
        targets={project.targets}
        asCustodian={project.permissions.seeSealed}
        cut={cut}
      />
    </Page>
  );
}

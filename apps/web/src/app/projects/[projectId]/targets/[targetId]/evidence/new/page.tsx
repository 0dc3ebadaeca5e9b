import { AddSourcePage } from "@/features/evidence/add-source-page";
import { SourceForm } from "@/features/evidence/source-form";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";

export const metadata = { title: "Add a source" };

export default async function NewSource({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  const { current } = await orNotFound(serverCaller().sources.balance(place));
  return (
    <AddSourcePage {...{ project, target, place }} way="new">
      <SourceForm place={place} target={target} currentBaseline={current?.baseline ?? []} />
    </AddSourcePage>
  );
}

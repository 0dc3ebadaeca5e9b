import { AddSourcePage } from "@/features/evidence/add-source-page";
import { StudyForm } from "@/features/evidence/study-form";
import { type InTarget, loadTarget } from "@/features/shell/load";

export const metadata = { title: "Add a participant file" };

export default async function NewFileSource({ params }: InTarget) {
  const loaded = await loadTarget(await params);
  return (
    <AddSourcePage {...loaded} way="new/file">
      <StudyForm place={loaded.place} />
    </AddSourcePage>
  );
}

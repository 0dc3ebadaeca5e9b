import { AddSourcePage } from "@/features/evidence/add-source-page";
import { UploadSourceForm } from "@/features/evidence/upload-source-form";
import { type InTarget, loadTarget } from "@/features/shell/load";

export const metadata = { title: "Add a participant file" };

export default async function NewFileSource({ params }: InTarget) {
  const loaded = await loadTarget(await params);
  return (
    <AddSourcePage {...loaded} way="new/file">
      <UploadSourceForm place={loaded.place} />
    </AddSourcePage>
  );
}

import { AddSourcePage } from "@/features/evidence/add-source-page";
import { ImportForm } from "@/features/evidence/import/import-form";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { QueryProvider } from "@/trpc/provider";

export const metadata = { title: "Add a table of studies" };

export default async function ImportSources({ params }: InTarget) {
  const loaded = await loadTarget(await params);
  return (
    <AddSourcePage {...loaded} way="new/table">
      <QueryProvider>
        <ImportForm place={loaded.place} target={loaded.target} />
      </QueryProvider>
    </AddSourcePage>
  );
}

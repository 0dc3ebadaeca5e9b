import { AnalysisEditor } from "@/features/analysis/analysis-editor";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { Page } from "@/ui/layout";

export const metadata = { title: "Analysis" };

export default async function Analysis({ params }: InTarget) {
  const { place } = await loadTarget(await params);
  const [actor, data] = await Promise.all([
    requireActor(),
    orNotFound(serverCaller().analysis.editor(place)),
  ]);
  return (
    <Page width="full">
      <AnalysisEditor key={place.targetId} place={place} accountId={actor.id} initial={data} />
    </Page>
  );
}

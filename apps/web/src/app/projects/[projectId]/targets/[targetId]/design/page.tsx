import { DraftDesign } from "@/features/design/draft-design";
import { VersionDesign } from "@/features/design/version-design";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { Page } from "@/ui/layout";

export const metadata = { title: "Design" };

type DesignProps = InTarget & { searchParams: Promise<{ version?: string }> };

export default async function Design({ params, searchParams }: DesignProps) {
  const { place } = await loadTarget(await params);
  const [actor, { version }] = await Promise.all([requireActor(), searchParams]);
  const { analysis } = serverCaller();
  return (
    <Page width="full">
      {version === undefined ? (
        <DraftDesign
          key={place.targetId}
          place={place}
          accountId={actor.id}
          initial={await orNotFound(analysis.editor(place))}
        />
      ) : (
        <VersionDesign
          place={place}
          version={await orNotFound(analysis.version({ ...place, number: Number(version) }))}
        />
      )}
    </Page>
  );
}

import { DRAFT } from "@/features/sensitivity/address";
import { DraftSensitivity } from "@/features/sensitivity/draft-sensitivity";
import { VersionSensitivity } from "@/features/sensitivity/version-sensitivity";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { Page } from "@/ui/layout";

export const metadata = { title: "Sensitivity" };

type SensitivityProps = InTarget & { searchParams: Promise<{ version?: string }> };

export default async function Sensitivity({ params, searchParams }: SensitivityProps) {
  const { place } = await loadTarget(await params);
  const caller = serverCaller();
  const [actor, data] = await Promise.all([requireActor(), orNotFound(caller.analysis.editor(place))]);
  const wanted = (await searchParams).version ?? data.versions[0]?.number ?? DRAFT;
  return (
    <Page width="full">
      {wanted === DRAFT ? (
        <DraftSensitivity key={place.targetId} place={place} accountId={actor.id} initial={data} />
      ) : (
        <VersionSensitivity
          key={place.targetId}
          place={place}
          data={data}
          version={await orNotFound(caller.analysis.version({ ...place, number: Number(wanted) }))}
        />
      )}
    </Page>
  );
}

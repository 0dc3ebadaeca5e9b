import { StandingBadge } from "@/features/evidence/marks";
import { SourceForm } from "@/features/evidence/source-form";
import { SourceRecord } from "@/features/evidence/source-record";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";

export const metadata = { title: "Source" };

export default async function SourcePage({ params }: InTarget<{ sourceId: string }>) {
  const { project, target, place } = await loadTarget(await params);
  const { history, ...source } = await orNotFound(serverCaller().sources.get(await params));
  const { name, citation, registryNumber, standing } = source;
  const { edit } = project.permissions;
  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={target.definition.name}
        title={
          <>
            {name} <StandingBadge standing={standing} />
          </>
        }
        description={!edit && [citation, registryNumber].filter(Boolean).join(" · ")}
      />
      {standing.status !== "usable" && standing.status !== "excluded" && (
        <Notice tone="warning">{standing.reason}</Notice>
      )}
      {edit && <SourceForm place={place} target={target} source={source} />}
      <SourceRecord history={history} measure={target.definition} unfolded={!edit} />
    </Page>
  );
}

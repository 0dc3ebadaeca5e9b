import { whoMay } from "@priorwork/domain/access";
import { redirect } from "next/navigation";
import { Threads } from "@/features/discussion/threads";
import { StandingBadge } from "@/features/evidence/marks";
import { SourceRecord } from "@/features/evidence/source-record";
import { DecisionForm } from "@/features/harmonize/decision-form";
import { RecordNotice } from "@/features/harmonize/record-notice";
import { Workbench } from "@/features/harmonize/workbench";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page } from "@/ui/layout";
import { Notice } from "@/ui/status";

export const metadata = { title: "Harmonize" };

export default async function Harmonize({ params }: InTarget<{ sourceId: string }>) {
  const { project, target, place } = await loadTarget(await params);
  const { sourceId } = await params;
  const at = { ...place, sourceId };
  const details = targetPath(place, `evidence/${sourceId}`);
  const { edit, seeRecords } = project.permissions;
  if (!seeRecords) redirect(details);

  const caller = serverCaller();
  const [{ name, standing, history }, initial] = await orNotFound(
    Promise.all([caller.sources.get(at), caller.worksheets.get(at)]),
  );
  const [latest] = history;
  const record = <SourceRecord target={target} history={history} unfolded />;
  return (
    <Page>
      <Workbench
        {...{ project, target, at, initial, record }}
        title={
          <>
            {name} <StandingBadge standing={standing} />
          </>
        }
        actions={
          <>
            <Threads subject="source" subjectKey={sourceId} name={name} labelled />
            <ButtonLink href={details}>Details and history</ButtonLink>
          </>
        }
        notices={
          <>
            {!edit && (
              <Notice>You can read these steps and their rows, but not change them. {whoMay("edit")}</Notice>
            )}
            {(standing.status === "reopened" || standing.status === "blocked") && (
              <Notice tone="warning">{standing.reason}</Notice>
            )}
            {latest?.decision && <RecordNotice recorded={latest} until="the decision is recorded again" />}
          </>
        }
      >
        {edit ? <DecisionForm sourceId={sourceId} /> : record}
      </Workbench>
    </Page>
  );
}

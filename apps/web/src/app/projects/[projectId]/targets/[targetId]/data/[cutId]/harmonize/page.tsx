import { notFound } from "next/navigation";
import { CutOutcomesForm } from "@/features/cuts/cut-outcomes-form";
import { SealedBadge } from "@/features/cuts/cut-panel";
import { DerivationRecord } from "@/features/evidence/derivation";
import { RecordNotice } from "@/features/harmonize/record-notice";
import { Workbench } from "@/features/harmonize/workbench";
import { NotAllowed } from "@/features/shell/dead-ends";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";

export const metadata = { title: "Files of a data cut" };

export default async function CutFiles({ params }: InTarget<{ cutId: string }>) {
  const { project, target, place } = await loadTarget(await params);
  const { cutId } = await params;
  const cuts = await orNotFound(serverCaller().cuts.list({ projectId: project.id }));
  const cut = cuts.find(({ id }) => id === cutId) ?? notFound();
  const needed = cut.readable ? "seeRecords" : "seeSealed";
  if (!project.permissions[needed])
    return <NotAllowed permission={needed} back={targetPath(place, "data")} />;

  const at = { ...place, cutId };
  const initial = await orNotFound(serverCaller().worksheets.get(at));
  const entered = cut.revisions[0]?.outcomes[target.id];
  const record = entered?.records && (
    <Panel title="On record">
      <DerivationRecord records={entered.records} />
    </Panel>
  );
  return (
    <Page>
      <Workbench
        {...{ project, target, at, initial, record }}
        title={
          <>
            {cut.name} {cut.sealed && <SealedBadge />}
          </>
        }
        description={
          cut.sealed && "Until a lead releases it, only custodians see its files, steps and figures."
        }
        notices={
          <>
            {!initial.mayEdit && (
              <Notice>
                You can read these steps and their rows, but not change them. {initial.whyReadOnly}
              </Notice>
            )}
            {entered && <RecordNotice recorded={entered} until="a correction is recorded" />}
          </>
        }
      >
        {initial.mayEdit ? <CutOutcomesForm cut={cut} /> : record}
      </Workbench>
    </Page>
  );
}

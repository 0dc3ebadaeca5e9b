import { whoMay } from "@priorwork/domain/access";
import { ArrowRight, Database } from "lucide-react";
import { UnpassedNotice } from "@/features/covariates/unpassed-notice";
import { CutPanel } from "@/features/cuts/cut-panel";
import { UnblindedNotice } from "@/features/cuts/unblinded-notice";
import { nextStepLink } from "@/features/projects/next-step";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState, Notice } from "@/ui/status";

export const metadata = { title: "Data" };

export default async function Data({ params }: InTarget) {
  const { project, target, place } = await loadTarget(await params);
  const { id: projectId, permissions } = project;
  const caller = serverCaller();
  const [cuts, { nextStep, targets }] = await orNotFound(
    Promise.all([caller.cuts.list({ projectId }), caller.projects.overview({ projectId })]),
  );
  const stranded = await caller.cuts.strandedPlan(place);
  const baselines = await caller.cohorts.characteristics(place);
  const enter = permissions.enterOutcomes && (
    <Row>
      <ButtonLink href={targetPath(place, "data/upload")} variant={cuts.length > 0 ? "secondary" : "primary"}>
        Upload a data cut
      </ButtonLink>
      <ButtonLink href={targetPath(place, "data/new")}>Enter a data cut</ButtonLink>
    </Row>
  );
  const onward =
    nextStep.isMine &&
    ["saveVersion", "updateVersion", "runPlan", "runVersion"].includes(nextStep.kind) &&
    nextStepLink(projectId, nextStep, targets);
  const advice = permissions.seeSealed
    ? "Enter them as they arrive. Your cuts are sealed, so the team stays blind."
    : "Settle the plan first. A custodian's cuts are sealed; one entered by anyone else unblinds the project.";
  return (
    <Page>
      <PageHeader
        eyebrow={target.definition.name}
        title="Data"
        description="The current trial's outcomes, as interim and final cuts."
        actions={
          cuts.length > 0 && (
            <>
              {enter}
              {onward && (
                <ButtonLink href={onward.href} variant="primary">
                  {onward.label}
                  <ArrowRight aria-hidden />
                </ButtonLink>
              )}
            </>
          )
        }
      />
      <UnblindedNotice unblinding={project.unblinding} />
      {stranded && (
        <Notice tone="warning" title={`The target has changed since version ${stranded}, the plan in force`}>
          Outcomes entered or corrected now follow the target's present rules, and that plan cannot be run on
          them. First restore the target as the plan pins it{!project.unblinding && ", or lock an amendment"}.
        </Notice>
      )}
      {baselines.cuts.map(({ id, name, unpassed }) => (
        <UnpassedNotice key={id} cut={name} target={target.definition.name} covariates={unpassed} />
      ))}
      {cuts.length === 0 && (
        <Panel>
          <EmptyState icon={<Database aria-hidden />} title="No outcomes yet" action={enter}>
            {enter ? advice : `They will appear here as they arrive. ${whoMay("enterOutcomes")}`}
          </EmptyState>
        </Panel>
      )}
      {cuts.toReversed().map((cut) => (
        <CutPanel key={cut.id} cut={cut} project={project} target={target} />
      ))}
    </Page>
  );
}

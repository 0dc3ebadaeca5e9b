import { countOf } from "@priorwork/data/steps";
import { Crosshair, MessageSquare } from "lucide-react";
import { AfterUnblinding } from "@/features/projects/after-unblinding";
import { AllTargets } from "@/features/projects/all-targets";
import { DeclareUnblinding } from "@/features/projects/declare-unblinding";
import { NextStepPanel } from "@/features/projects/next-step-panel";
import { ProjectFacts } from "@/features/projects/project-facts";
import { TargetResult } from "@/features/projects/target-result";
import { Timeline } from "@/features/projects/timeline";
import type { InProject } from "@/features/shell/load";
import { projectPath } from "@/features/shell/paths";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Split } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";

export default async function Overview({ params }: InProject) {
  const [place, { projects }] = [await params, serverCaller()];
  const [overview, aftermath] = await orNotFound(
    Promise.all([projects.overview(place), projects.afterUnblinding(place)]),
  );
  const { project, targets, timeline, nextStep, openThreads } = overview;
  const [primary, ...further] = targets.map((target) => (
    <TargetResult
      key={target.id}
      projectId={project.id}
      target={target}
      standing={aftermath?.standings.find(({ targetId }) => targetId === target.id)}
    />
  ));
  const threads = openThreads > 0 && (
    <ButtonLink href={projectPath(project.id, "discussion")}>
      <MessageSquare aria-hidden />
      {countOf(openThreads, "open thread")}
    </ButtonLink>
  );
  const aside = (
    <>
      <Panel
        title="The trial"
        actions={
          project.permissions.manageProject && (
            <ButtonLink size="sm" variant="ghost" href={projectPath(project.id, "settings")}>
              Edit details
            </ButtonLink>
          )
        }
      >
        <ProjectFacts project={project} />
        {project.permissions.declareUnblinding && (
          <div>
            <DeclareUnblinding projectId={project.id} isBlind={!project.unblinding} />
          </div>
        )}
      </Panel>
      <Timeline project={project} timeline={timeline} />
    </>
  );
  return (
    <Page>
      <PageHeader title={project.name} description={project.description} actions={threads} />
      <Split aside={aside}>
        {nextStep.kind !== "readResult" && <NextStepPanel {...overview} />}
        {targets.length === 0 && (
          <Panel>
            <EmptyState icon={<Crosshair aria-hidden />} title="The result will stand here">
              Define a target, check the earlier studies against it, then choose a prior and save a version.
            </EmptyState>
          </Panel>
        )}
        {further.length > 0 && <AllTargets targets={targets} standings={aftermath?.standings} />}
        {primary}
        {aftermath && <AfterUnblinding {...{ project, targets, aftermath }} />}
        {further}
      </Split>
    </Page>
  );
}

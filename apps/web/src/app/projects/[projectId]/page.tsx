import { Crosshair } from "lucide-react";
import { UnblindedNotice } from "@/features/cuts/unblinded-notice";
import { DeclareUnblinding } from "@/features/projects/declare-unblinding";
import { NextStepPanel } from "@/features/projects/next-step-panel";
import { ProjectFacts } from "@/features/projects/project-facts";
import { TargetResult } from "@/features/projects/target-result";
import { Timeline } from "@/features/projects/timeline";
import type { InProject } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page, PageHeader, Split } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";

export default async function Overview({ params }: InProject) {
  const overview = await orNotFound(serverCaller().projects.overview(await params));
  const { project, targets, timeline } = overview;
  const aside = (
    <>
      <Panel title="The trial">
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
      <PageHeader title={project.name} description={project.description} />
      <Split aside={aside}>
        <NextStepPanel {...overview} />
        <UnblindedNotice unblinding={project.unblinding} />
        {targets.length === 0 && (
          <Panel>
            <EmptyState icon={<Crosshair aria-hidden />} title="The result will stand here">
              Define a target, check the earlier studies against it, then choose a prior and save a version.
            </EmptyState>
          </Panel>
        )}
        {targets.map((target) => (
          <TargetResult key={target.id} project={project} target={target} />
        ))}
      </Split>
    </Page>
  );
}

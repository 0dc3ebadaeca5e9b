import { whoMay } from "@priorwork/domain/access";
import { Crosshair } from "lucide-react";
import { type InProject, loadProject } from "@/features/shell/load";
import { projectPath, targetPath } from "@/features/shell/paths";
import { MoveUp } from "@/features/targets/move-up";
import { measureInWords, rankInWords, TargetFacts } from "@/features/targets/target-facts";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge, EmptyState } from "@/ui/status";

export const metadata = { title: "Targets" };

export default async function Targets({ params }: InProject) {
  const { id: projectId, targets, permissions } = await loadProject((await params).projectId);
  const create = permissions.edit && (
    <ButtonLink href={projectPath(projectId, "targets/new")} variant="primary">
      New target
    </ButtonLink>
  );
  return (
    <Page>
      <PageHeader
        title="Targets"
        description="What the trial estimates, in order of rank. Each target has its own evidence and analysis."
        actions={targets.length > 0 && create}
      />
      {targets.length === 0 && (
        <Panel>
          <EmptyState icon={<Crosshair aria-hidden />} title="No target yet" action={create}>
            Define the primary one first: every historical study is checked against it.{" "}
            {!create && whoMay("edit")}
          </EmptyState>
        </Panel>
      )}
      {targets.map(({ id: targetId, rank, definition }) => (
        <Panel
          key={targetId}
          title={
            <>
              {definition.name} <Badge tone={rank === 1 ? "accent" : "neutral"}>{rankInWords(rank)}</Badge>
            </>
          }
          description={measureInWords(definition)}
          actions={
            permissions.edit && (
              <>
                {rank > 1 && (
                  <MoveUp
                    projectId={projectId}
                    name={definition.name}
                    rank={rank}
                    targetIds={targets.map(({ id }) => id)}
                  />
                )}
                <ButtonLink
                  size="sm"
                  href={targetPath({ projectId, targetId }, "edit")}
                  aria-label={`Edit ${definition.name}`}
                >
                  Edit
                </ButtonLink>
              </>
            )
          }
        >
          <TargetFacts target={definition} />
        </Panel>
      ))}
    </Page>
  );
}

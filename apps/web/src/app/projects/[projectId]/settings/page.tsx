import { whoMay } from "@priorwork/domain/access";
import { ArchiveButton } from "@/features/audit/archive";
import { BundlePanel } from "@/features/bundles/bundle-panel";
import { ProjectFacts } from "@/features/projects/project-facts";
import { ProjectSettingsForm } from "@/features/projects/project-form";
import { type InProject, loadProject } from "@/features/shell/load";
import { Muted, Page, PageHeader, Row, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";

export const metadata = { title: "Settings" };

export default async function Settings({ params }: InProject) {
  const project = await loadProject((await params).projectId);
  const { id, name, description, registryNumber, masking, firstEnrolment, databaseLock } = project;
  const details = { name, description, registryNumber, masking, firstEnrolment, databaseLock };
  const { manageProject, archive } = project.permissions;
  return (
    <Page width="narrow">
      <PageHeader
        title="Settings"
        description={
          manageProject
            ? "The trial's details. Each change is kept in the audit trail."
            : !project.archivedAt && whoMay("manageProject")
        }
      />
      <Panel>
        {manageProject ? (
          <ProjectSettingsForm projectId={id} project={details} />
        ) : (
          <ProjectFacts project={project} />
        )}
      </Panel>
      <BundlePanel projectId={id} />
      {archive && (
        <Panel title="Archive">
          <Stack>
            <Muted>
              {project.archivedAt
                ? "Restore this project to work in it again."
                : "A project is never erased. Archive it when the work is over: its record stays as it is, for its members to read and export."}
            </Muted>
            <Row>
              <ArchiveButton projectId={id} act={project.archivedAt ? "restore" : "archive"} />
            </Row>
          </Stack>
        </Panel>
      )}
    </Page>
  );
}

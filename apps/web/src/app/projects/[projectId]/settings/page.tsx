import { whoMay } from "@priorwork/domain/access";
import { ProjectFacts } from "@/features/projects/project-facts";
import { ProjectSettingsForm } from "@/features/projects/project-form";
import { type InProject, loadProject } from "@/features/shell/load";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";

export const metadata = { title: "Settings" };

export default async function Settings({ params }: InProject) {
  const project = await loadProject((await params).projectId);
  const { id, name, description, registryNumber, masking, firstEnrolment, databaseLock } = project;
  const details = { name, description, registryNumber, masking, firstEnrolment, databaseLock };
  const { manageProject } = project.permissions;
  return (
    <Page width="narrow">
      <PageHeader
        title="Settings"
        description={
          manageProject
            ? "The trial's details. Each change is kept in the audit trail."
            : whoMay("manageProject")
        }
      />
      <Panel>
        {manageProject ? (
          <ProjectSettingsForm projectId={id} project={details} />
        ) : (
          <ProjectFacts project={project} />
        )}
      </Panel>
    </Page>
  );
}

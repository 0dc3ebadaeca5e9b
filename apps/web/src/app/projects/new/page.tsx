import { NewProjectForm } from "@/features/projects/project-form";
import { AppBar } from "@/features/shell/app-bar";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";

export const metadata = { title: "New project" };

export default function NewProject() {
  return (
    <>
      <AppBar />
      <Page width="narrow">
        <PageHeader
          title="New project"
          description="A project is one trial. You will be its lead, and next you will define what it estimates."
        />
        <Panel>
          <NewProjectForm />
        </Panel>
      </Page>
    </>
  );
}

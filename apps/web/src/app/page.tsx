import { FolderPlus } from "lucide-react";
import { ImportList } from "@/features/bundles/import-list";
import { NEW_IMPORT_PATH } from "@/features/bundles/paths";
import { AddExample } from "@/features/home/add-example";
import { ProjectList } from "@/features/home/project-list";
import { WaitingList } from "@/features/home/waiting-list";
import { LiveUpdates } from "@/features/live/live-updates";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";

export const metadata = { title: "Home · Priorwork" };

export default async function Home() {
  const actor = await requireActor();
  const { waiting, projects, archived } = await orNotFound(serverCaller().projects.home());
  const imports = await orNotFound(serverCaller().imports.list());
  const create = (
    <Row gap={3}>
      <ButtonLink href={NEW_IMPORT_PATH}>Import a bundle</ButtonLink>
      <AddExample />
      <ButtonLink href="/projects/new" variant="primary">
        New project
      </ButtonLink>
    </Row>
  );
  return (
    <LiveUpdates accountId={actor.id}>
      <AppBar />
      <Page>
        <PageHeader title="Home" actions={projects.length > 0 && create} />
        {projects.length === 0 ? (
          <Panel>
            <EmptyState icon={<FolderPlus aria-hidden />} title="Start with a trial" action={create}>
              Create a project, say what it estimates, add the earlier studies, and choose how much to borrow
              from them. To join a colleague's project, ask its lead for an invitation.
            </EmptyState>
          </Panel>
        ) : (
          <WaitingList waiting={waiting} projects={projects} />
        )}
        <ProjectList title="Your projects" projects={projects} />
        <ProjectList title="Archived projects" projects={archived} />
        <ImportList imports={imports} />
      </Page>
    </LiveUpdates>
  );
}

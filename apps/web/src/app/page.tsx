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
import { listAddress, type Search } from "@/ui/list-address";
import { ListSearch } from "@/ui/list-search";
import { Pager } from "@/ui/pager";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";

export const metadata = { title: "Home · Priorwork" };

export default async function Home({ searchParams }: { searchParams: Promise<Search> }) {
  const actor = await requireActor();
  const { find, page, hrefOf } = listAddress(await searchParams);
  const { waiting, projects, archived, paging } = await orNotFound(
    serverCaller().projects.home({
      find,
      page: page(),
      waitingPage: page("waiting"),
      archivedPage: page("archived"),
    }),
  );
  const hasProjects = projects.length > 0 || find !== "";
  const isLong = find !== "" || paging.projects.total + paging.archived.total > paging.projects.size;
  const search = isLong && <ListSearch label="Name or registry number" find={find} />;
  const imports = await orNotFound(serverCaller().imports.list());
  const otherWays = (
    <>
      <ButtonLink href={NEW_IMPORT_PATH}>Import a bundle</ButtonLink>
      <AddExample />
    </>
  );
  const create = (
    <Row gap={3}>
      {!hasProjects && otherWays}
      <ButtonLink
        href="/projects/new"
        variant={hasProjects && waiting.length === 0 ? "primary" : "secondary"}
      >
        New project
      </ButtonLink>
      <ButtonLink href="/projects/new/quick" variant={hasProjects ? "secondary" : "primary"}>
        Quick start
      </ButtonLink>
    </Row>
  );
  return (
    <LiveUpdates accountId={actor.id}>
      <AppBar />
      <Page>
        <PageHeader title="Home" actions={hasProjects && create} />
        {!hasProjects ? (
          <Panel>
            <EmptyState icon={<FolderPlus aria-hidden />} title="Start with a trial" action={create}>
              Quick start takes your trial and one earlier study to an analysis, on one page. A new project
              goes step by step, in full detail. To join a colleague's project, ask its lead for an
              invitation.
            </EmptyState>
          </Panel>
        ) : (
          <>
            <WaitingList waiting={waiting}>
              <Pager of="tasks" {...paging.waiting} hrefOf={hrefOf("waiting")} />
            </WaitingList>
            <ProjectList title="Your projects" projects={projects} actions={search}>
              <Pager of="projects" {...paging.projects} hrefOf={hrefOf()} />
            </ProjectList>
          </>
        )}
        {archived.length > 0 && (
          <ProjectList title="Archived projects" projects={archived} actions={!hasProjects && search}>
            <Pager of="archived projects" {...paging.archived} hrefOf={hrefOf("archived")} />
          </ProjectList>
        )}
        <ImportList imports={imports} />
        {hasProjects && <Row gap={3}>{otherWays}</Row>}
      </Page>
    </LiveUpdates>
  );
}

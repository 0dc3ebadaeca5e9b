import { ROLE_LABELS } from "@priorwork/domain/access";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ArchivedNotice } from "@/features/audit/archived-notice";
import { RecordDownloads } from "@/features/audit/record-downloads";
import { SignInPage } from "@/features/auth/sign-in-page";
import { LiveUpdates } from "@/features/live/live-updates";
import { AppBar } from "@/features/shell/app-bar";
import { BlindingBadge } from "@/features/shell/blinding-badge";
import { type InProject, loadProject } from "@/features/shell/load";
import { projectPath } from "@/features/shell/paths";
import { ProjectNav } from "@/features/shell/project-nav";
import { currentActor, orNotFound, serverCaller } from "@/server/pages";
import { Link } from "@/ui/link";
import { Badge } from "@/ui/status";

export async function generateMetadata({ params }: InProject): Promise<Metadata> {
  if (!(await currentActor())) return { title: { default: "Sign in", template: "Sign in · Priorwork" } };
  const name = (await loadProject((await params).projectId)).name.replaceAll("%s", "% s");
  return { title: { default: name, template: `%s · ${name} · Priorwork` } };
}

export default async function ProjectLayout({ params, children }: InProject & { children: ReactNode }) {
  const actor = await currentActor();
  // Signing in at this address keeps a link that a colleague sent.
  if (!actor) return <SignInPage onTheWay />;
  const { projectId } = await params;
  const [{ id, name, role, unblinding, targets, archivedAt, permissions }, after] = await Promise.all([
    loadProject(projectId),
    orNotFound(serverCaller().live.start({ projectId })),
  ]);
  return (
    <LiveUpdates accountId={actor.id} project={{ id, after }}>
      <AppBar>
        <Link href={projectPath(id)}>{name}</Link>
        <BlindingBadge unblinded={unblinding !== null} />
        <Badge>
          <span className="visually-hidden">Your role: </span>
          {ROLE_LABELS[role].label}
        </Badge>
      </AppBar>
      <ProjectNav
        projectId={id}
        targets={targets.map((target) => ({ id: target.id, name: target.definition.name }))}
      />
      {archivedAt && <ArchivedNotice projectId={id} since={archivedAt} mayRestore={permissions.archive} />}
      <RecordDownloads>{children}</RecordDownloads>
    </LiveUpdates>
  );
}

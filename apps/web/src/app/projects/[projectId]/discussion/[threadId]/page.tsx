import { SUBJECT_LABELS } from "@priorwork/domain/discussion";
import { reviewLink, subjectLink } from "@/features/discussion/subject-link";
import { ThreadView } from "@/features/discussion/thread-view";
import { loadProject } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Thread" };

type ThreadProps = { params: Promise<{ projectId: string; threadId: string }> };

export default async function ThreadPage({ params }: ThreadProps) {
  const { projectId, threadId } = await params;
  const { permissions } = await loadProject(projectId);
  const { thread, target, latestVersion, people } = await orNotFound(
    serverCaller().threads.get({ projectId, threadId }),
  );
  const { href, label } = subjectLink(projectId, thread);
  return (
    <Page width="narrow">
      <PageHeader
        eyebrow={`${target} · ${SUBJECT_LABELS[thread.subject]}`}
        title={thread.subjectName}
        actions={
          <>
            <ButtonLink href={href}>{label}</ButtonLink>
            {latestVersion && (
              <ButtonLink
                href={reviewLink(projectId, thread, latestVersion)}
                variant={permissions.edit ? "secondary" : "primary"}
              >
                Review version {latestVersion}
              </ButtonLink>
            )}
          </>
        }
      />
      <ThreadView thread={thread} setting={{ projectId, people, mayComment: permissions.comment }} />
    </Page>
  );
}

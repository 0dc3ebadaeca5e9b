import { FIELD_NAMES, isTopic } from "@priorwork/domain/discussion";
import { type Notice, noticeInWords, noticePath } from "@priorwork/domain/notifications";
import { z } from "zod";
import { type AccountScope, query, signedIn, unpack } from "../use-case";

const MOST_LISTED = 50;

/** Those of the projects that the reader still belongs to. */
export const ownNotifications = ({ actor }: AccountScope) => ({
  userId: actor.id,
  project: { memberships: { some: { userId: actor.id } } },
});

/** What each thread is on, by its id. A source or scenario goes unnamed, since its name is free text. */
async function readSubjects({ tx }: AccountScope, rows: { notice: Notice }[]) {
  const ids = rows.flatMap(({ notice }) => ("threadId" in notice ? notice.threadId : []));
  const threads = await tx.thread.findMany({ where: { id: { in: ids } } });
  return new Map(
    threads.map(({ id, subject, subjectKey: key }) => [
      id,
      subject === "field" && isTopic(key) ? `“${FIELD_NAMES[key]}”` : `a ${subject}`,
    ]),
  );
}

/** Unread ones first, so that reading some brings the rest into view, and then the newest. */
export const listNotifications = query({
  input: z.void(),
  allow: signedIn,
  async run(scope) {
    const where = ownNotifications(scope);
    const newest = (readAt: null | { not: null }, take: number) =>
      scope.tx.notification.findMany({
        where: { ...where, readAt },
        orderBy: { createdAt: "desc" },
        take,
        include: { project: { select: { name: true } } },
      });
    const unread = await newest(null, MOST_LISTED);
    const read = await newest({ not: null }, MOST_LISTED - unread.length);
    const rows = [...unread, ...read].map((row) => ({ ...row, notice: unpack<Notice>(row.content) }));
    const subjects = await readSubjects(scope, rows);
    return {
      unread: await scope.tx.notification.count({ where: { ...where, readAt: null } }),
      notifications: rows.map(({ id, projectId, project, actorName, notice, createdAt, readAt }) => ({
        id,
        kind: notice.kind,
        sentence: `${actorName} ${noticeInWords(notice)}${"threadId" in notice ? ` on ${subjects.get(notice.threadId)}` : ""}`,
        project: project.name,
        path: noticePath(projectId, notice),
        createdAt,
        isRead: readAt !== null,
      })),
    };
  },
});

import type { Notification } from "@priorwork/db";
import { FIELD_NAMES, isTopic } from "@priorwork/domain/discussion";
import { type Notice, noticeInWords, noticePath } from "@priorwork/domain/notifications";
import { pageNumber, pagingOf, rowsOf } from "@priorwork/domain/records";
import { z } from "zod";
import { type AccountScope, query, signedIn, unpack } from "../use-case";

const PER_PAGE = 20;

type Row = Omit<Notification, "userId" | "mailDueAt" | "mailAttempts"> & { project: string };

/** What each thread is on, by its id. A source or scenario goes unnamed, since its name is free text. */
async function readSubjects({ tx }: AccountScope, rows: { notice: Notice }[]) {
  const ids = rows.flatMap(({ notice }) => ("threadId" in notice ? notice.threadId : []));
  const threads = ids.length > 0 ? await tx.thread.findMany({ where: { id: { in: ids } } }) : [];
  return new Map(
    threads.map(({ id, subject, subjectKey: key }) => [
      id,
      subject === "field" && isTopic(key) ? `“${FIELD_NAMES[key]}”` : `a ${subject}`,
    ]),
  );
}

/** One page. Unread ones come first, so that reading some brings the rest into view, and then the newest. */
export const listNotifications = query({
  input: z.object({ page: pageNumber }).prefault({}),
  allow: signedIn,
  async run(scope, { page }) {
    const { tx, actor } = scope;
    // Those of the projects that the reader still belongs to.
    const [counts] = await tx.$queryRaw<[{ all: number; read: number }]>`
      SELECT count(*)::int AS all, count("readAt")::int AS read
      FROM "Notification" JOIN "Membership" USING ("projectId", "userId") WHERE "userId" = ${actor.id}`;
    const paging = pagingOf(counts.all, page, PER_PAGE);
    const listed = await tx.$queryRaw<Row[]>`
      SELECT *, (SELECT name FROM "Project" WHERE id = "projectId") AS project FROM (
        SELECT n.id, "projectId", "actorName", content, n."createdAt", "readAt"
        FROM "Notification" n JOIN "Membership" USING ("projectId", "userId") WHERE "userId" = ${actor.id}
        ORDER BY "readAt" IS NOT NULL, n."createdAt" DESC, n.id OFFSET ${rowsOf(paging).skip} LIMIT ${PER_PAGE}
      ) AS page ORDER BY "readAt" IS NOT NULL, "createdAt" DESC, id`;
    const rows = listed.map((row) => ({ ...row, notice: unpack<Notice>(row.content) }));
    const subjects = await readSubjects(scope, rows);
    return {
      unread: counts.all - counts.read,
      paging,
      notifications: rows.map(({ id, projectId, project, actorName, notice, createdAt, readAt }) => ({
        id,
        kind: notice.kind,
        sentence: `${actorName} ${noticeInWords(notice)}${"threadId" in notice ? ` on ${subjects.get(notice.threadId)}` : ""}`,
        project,
        path: noticePath(projectId, notice),
        createdAt,
        isRead: readAt !== null,
      })),
    };
  },
});

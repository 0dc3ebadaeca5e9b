import { type Notice, noticeInWords, noticePath } from "@priorwork/domain/notifications";
import { z } from "zod";
import { type AccountScope, query, signedIn, unpack } from "../use-case";

const MOST_LISTED = 50;

/** Those of the projects that the reader still belongs to. */
export const ownNotifications = ({ actor }: AccountScope) => ({
  userId: actor.id,
  project: { memberships: { some: { userId: actor.id } } },
});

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
    return {
      unread: await scope.tx.notification.count({ where: { ...where, readAt: null } }),
      notifications: [...unread, ...read].map(
        ({ id, projectId, project, actorName, content, createdAt, readAt }) => {
          const notice = unpack<Notice>(content);
          return {
            id,
            kind: notice.kind,
            sentence: `${actorName} ${noticeInWords(notice)}`,
            project: project.name,
            path: noticePath(projectId, notice),
            createdAt,
            isRead: readAt !== null,
          };
        },
      ),
    };
  },
});

import type { Role } from "@priorwork/domain/access";
import { turnOf } from "@priorwork/domain/discussion";
import type { AccountScope } from "../use-case";
import { withCurrentNames } from "./subject-names";

/** The open threads that need the reader, given their role in each project to look in. */
export async function readTurns(scope: AccountScope, roles: Map<string, Role>) {
  const threads = await scope.tx.thread.findMany({
    where: { projectId: { in: [...roles.keys()] }, resolvedAt: null },
    include: {
      comments: {
        orderBy: { createdAt: "asc" },
        select: { authorId: true, mentions: true, replacesId: true, createdAt: true },
      },
    },
  });
  const mine = threads.flatMap(({ comments, ...thread }) => {
    const role = roles.get(thread.projectId);
    const remarks = comments.map((comment) => ({ ...comment, isEdit: comment.replacesId !== null }));
    const turn = role && turnOf({ id: scope.actor.id, role }, remarks);
    return turn ? { ...thread, ...turn } : [];
  });
  return (await withCurrentNames(scope, mine)).map(
    ({ id, kind, since, projectId, targetId, subjectName }) => ({
      kind,
      since,
      projectId,
      targetId,
      threadId: id,
      subjectName,
    }),
  );
}

import { inThread, resolveThreadInput } from "@priorwork/domain/discussion";
import { notify } from "../notifications/notify";
import { command, conflict, done, member, unchanged } from "../use-case";
import { findThread, readFollowers } from "./read-threads";

export const resolveThread = command({
  input: resolveThreadInput,
  allow: member("comment"),
  async run(scope, { threadId, seen }) {
    const { thread, about } = await findThread(scope, threadId);
    if (thread.resolved) return unchanged(undefined);
    if (seen !== undefined && seen < thread.comments.length) {
      throw conflict("A reply has just arrived. Read it, then resolve the thread if it is still settled.");
    }
    const data = { resolvedAt: scope.now, resolvedById: scope.actor.id };
    await scope.tx.thread.update({ where: { id: threadId }, data });
    await notify(scope, await readFollowers(scope, threadId), { kind: "threadResolved", threadId });
    return done(undefined, { type: "thread.resolved", ...about });
  },
});

export const reopenThread = command({
  input: inThread,
  allow: member("comment"),
  async run(scope, { threadId }) {
    const { thread, about } = await findThread(scope, threadId);
    if (!thread.resolved) return unchanged(undefined);
    await scope.tx.thread.update({ where: { id: threadId }, data: { resolvedAt: null, resolvedById: null } });
    await notify(scope, await readFollowers(scope, threadId), { kind: "threadReopened", threadId });
    return done(undefined, { type: "thread.reopened", ...about });
  },
});

import { inThread, listThreadsInput, onSubject } from "@priorwork/domain/discussion";
import { inTarget } from "@priorwork/domain/records";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { findThread, readPeople, readThreads } from "./read-threads";

const PAGE_SIZE = 50;

/** For each subject that has threads, how many it has and how many are open. It serves every marker on a page. */
export const countThreads = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { projectId, targetId }) {
    await findTarget(scope, targetId);
    const groups = await scope.tx.thread.groupBy({
      by: ["subject", "subjectKey"],
      where: { projectId, targetId },
      orderBy: [{ subject: "asc" }, { subjectKey: "asc" }],
      _count: { id: true, resolvedAt: true },
    });
    return groups.map(({ subject, subjectKey, _count: { id: all, resolvedAt: resolved } }) => ({
      subject,
      subjectKey,
      open: all - resolved,
      resolved,
    }));
  },
});

/** Oldest first, whichever version each began on. */
export const getThreadsOn = query({
  input: onSubject,
  allow: member("read"),
  async run(scope, where) {
    await findTarget(scope, where.targetId);
    const threads = await readThreads(scope, { where, orderBy: { createdAt: "asc" } });
    return { threads, people: await readPeople(scope) };
  },
});

export const getThread = query({
  input: inThread,
  allow: member("read"),
  async run(scope, { threadId }) {
    const { thread, about } = await findThread(scope, threadId);
    const { _max: latest } = await scope.tx.version.aggregate({
      where: { targetId: thread.targetId },
      _max: { number: true },
    });
    return { thread, target: about.target, latestVersion: latest.number, people: await readPeople(scope) };
  },
});

/** One page of the project's open or resolved threads, newest first. */
export const listThreads = query({
  input: listThreadsInput,
  allow: member("read"),
  async run(scope, { projectId, resolved, page }) {
    const { _count: counts } = await scope.tx.thread.aggregate({
      where: { projectId },
      _count: { id: true, resolvedAt: true },
    });
    const totals = { open: counts.id - counts.resolvedAt, resolved: counts.resolvedAt };
    const threads = await readThreads(scope, {
      where: { resolvedAt: resolved ? { not: null } : null },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    });
    return {
      totals,
      hasMore: page * PAGE_SIZE < (resolved ? totals.resolved : totals.open),
      threads: threads.flatMap(({ comments: [first, ...replies], ...thread }) =>
        first
          ? { ...thread, first, replies: replies.length, lastAt: (replies.at(-1) ?? first).createdAt }
          : [],
      ),
    };
  },
});

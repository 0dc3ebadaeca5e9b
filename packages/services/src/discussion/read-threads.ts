import type { Prisma } from "@priorwork/db";
import { madeOnInWords, withHandles } from "@priorwork/domain/discussion";
import { findTarget } from "../targets/read-targets";
import { found, kept, type ProjectScope } from "../use-case";
import { withCurrentNames } from "./subject-names";

const name = { select: { name: true } };
const WITH_COMMENTS = {
  resolvedBy: name,
  comments: {
    orderBy: { createdAt: "asc" },
    include: { author: name, version: { select: { number: true } } },
  },
} satisfies Prisma.ThreadInclude;

type Rows = Prisma.ThreadGetPayload<{ include: typeof WITH_COMMENTS }>["comments"];

/** Each comment in its first place, with its latest text and id, and its earlier texts newest first. */
function foldEdits(rows: Rows, readerId: string) {
  const edits = new Map(rows.map((row) => [row.replacesId, row]));
  return rows
    .filter(({ replacesId }) => replacesId === null)
    .map((first) => {
      const earlier = [];
      let latest = first;
      for (let next = edits.get(first.id); next; next = edits.get(next.id)) {
        earlier.unshift({ id: latest.id, body: latest.body, createdAt: latest.createdAt });
        latest = next;
      }
      return {
        id: first.id,
        latestId: latest.id,
        body: latest.body,
        author: first.author.name,
        isMine: first.authorId === readerId,
        madeOn: madeOnInWords({ version: first.version?.number ?? null, onDraft: first.onDraft }),
        createdAt: first.createdAt,
        editedAt: latest === first ? null : latest.createdAt,
        earlier,
      };
    });
}

type Selection = Pick<Prisma.ThreadFindManyArgs, "where" | "orderBy" | "skip" | "take">;

export async function readThreads(scope: ProjectScope, { where, ...order }: Selection) {
  const { tx, projectId, actor } = scope;
  const rows = await tx.thread.findMany({ where: { ...where, projectId }, ...order, include: WITH_COMMENTS });
  return (await withCurrentNames(scope, rows)).map(
    ({ id, targetId, subject, subjectKey, subjectName, resolvedAt, resolvedBy, comments }) => ({
      id,
      targetId,
      subject,
      subjectKey,
      subjectName,
      resolved: resolvedAt && resolvedBy && { at: resolvedAt, by: resolvedBy.name },
      comments: foldEdits(comments, actor.id),
    }),
  );
}

/** A thread, and what its audit events say of it. */
export async function findThread(scope: ProjectScope, threadId: string) {
  const thread = found((await readThreads(scope, { where: { id: threadId } }))[0], "thread");
  const { targetId, subject, subjectName } = thread;
  const target = (await findTarget(scope, targetId)).definition.name;
  return { thread, about: { threadId, targetId, target, subject, subjectName } };
}

export const countOpenThreads = (scope: ProjectScope, targetId: string): Promise<number> =>
  kept(scope, `open threads ${targetId}`, () =>
    scope.tx.thread.count({ where: { projectId: scope.projectId, targetId, resolvedAt: null } }),
  );

/** Who can be mentioned. */
export async function readPeople({ tx, projectId, actor }: ProjectScope) {
  const members = await tx.membership.findMany({
    where: { projectId, user: { deactivatedAt: null } },
    orderBy: { user: { name: "asc" } },
    select: { role: true, user: { select: { id: true, name: true, email: true } } },
  });
  return withHandles(members.map(({ role, user }) => ({ ...user, role }))).map(({ id, handle, role }) => ({
    id,
    handle,
    role,
    isMe: id === actor.id,
  }));
}

/** Everyone who has written in a thread or was mentioned in it. */
export async function readFollowers({ tx }: ProjectScope, threadId: string): Promise<string[]> {
  const comments = await tx.comment.findMany({
    where: { threadId },
    select: { authorId: true, mentions: true },
  });
  return comments.flatMap(({ authorId, mentions }) => [authorId, ...mentions]);
}

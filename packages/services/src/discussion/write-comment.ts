import {
  editCommentInput,
  mentionedIn,
  MOST_COMMENTS,
  replyInput,
  startThreadInput,
} from "@priorwork/domain/discussion";
import { can } from "@priorwork/domain/access";
import { notify } from "../notifications/notify";
import { findTarget } from "../targets/read-targets";
import { command, conflict, done, forbidden, found, member, type ProjectScope, unchanged } from "../use-case";
import { findThread, readFollowers, readPeople } from "./read-threads";
import { findSubjectName } from "./subject-names";

/** The version on show, or else the latest, and whether the draft has moved on from it. */
async function readMadeOn({ tx }: ProjectScope, targetId: string, number?: number) {
  const version = await tx.version.findFirst({
    where: { targetId, number },
    orderBy: { number: "desc" },
    select: { id: true, draft: true, analysis: { select: { draft: true } } },
  });
  if (number !== undefined) return { versionId: found(version, "version").id, onDraft: false };
  return { versionId: version?.id ?? null, onDraft: !version || version.draft !== version.analysis.draft };
}

type NewComment = {
  threadId: string;
  body: string;
  versionId: string | null;
  onDraft: boolean;
  replaces?: { id: string; body: string };
};

/** Stores a comment or an edit, and tells those whom it is the first to mention. */
async function store(scope: ProjectScope, { replaces, ...comment }: NewComment) {
  const { tx, actor } = scope;
  const { threadId, body } = comment;
  if ((await tx.comment.count({ where: { threadId } })) >= MOST_COMMENTS) {
    throw conflict(`A thread holds at most ${MOST_COMMENTS} comments and edits. Start another.`);
  }
  const people = await readPeople(scope);
  const known = [actor.id, ...mentionedIn(replaces?.body ?? "", people)];
  const mentions = mentionedIn(body, people).filter((id) => !known.includes(id));
  const { id: commentId } = await tx.comment.create({
    data: { ...comment, mentions, replacesId: replaces?.id, authorId: actor.id },
  });
  await notify(scope, mentions, { kind: "mentioned", threadId });
  const changes = [{ field: "comment", from: replaces?.body ?? null, to: body }];
  return { people, mentions, recorded: { commentId, changes } };
}

export const startThread = command({
  input: startThreadInput,
  allow: member("comment"),
  async run(scope, { body, version, ...place }) {
    const target = await findTarget(scope, place.targetId);
    const madeOn = await readMadeOn(scope, target.id, version);
    const subjectName = await findSubjectName(scope, target, { ...place, version });
    const { id: threadId } = await scope.tx.thread.create({ data: { ...place, subjectName } });
    const { people, mentions, recorded } = await store(scope, { threadId, body, ...madeOn });
    const editors = people.filter(({ id, role }) => can(role, "edit") && !mentions.includes(id));
    await notify(
      scope,
      editors.map(({ id }) => id),
      { kind: "threadStarted", threadId },
    );
    const about = { threadId, targetId: target.id, target: target.definition.name, subject: place.subject };
    return done(
      { threadId, commentId: recorded.commentId },
      { type: "thread.started", ...about, subjectName, ...recorded },
    );
  },
});

/** A resolved thread takes replies too, and stays resolved. */
export const replyToThread = command({
  input: replyInput,
  allow: member("comment"),
  async run(scope, { threadId, body, version }) {
    const { about } = await findThread(scope, threadId);
    const madeOn = await readMadeOn(scope, about.targetId, version);
    const { mentions, recorded } = await store(scope, { threadId, body, ...madeOn });
    const others = (await readFollowers(scope, threadId)).filter((id) => !mentions.includes(id));
    await notify(scope, others, { kind: "replied", threadId });
    return done({ commentId: recorded.commentId }, { type: "comment.added", ...about, ...recorded });
  },
});

export const editComment = command({
  input: editCommentInput,
  allow: member("comment"),
  async run(scope, { projectId, commentId, body }) {
    const comment = await scope.tx.comment.findUnique({
      where: { id: commentId, thread: { projectId } },
      include: { replacedBy: { select: { id: true } } },
    });
    const replaces = found(comment, "comment");
    const { threadId, versionId, onDraft } = replaces;
    if (replaces.authorId !== scope.actor.id) throw forbidden("Only its author can edit a comment.");
    if (replaces.replacedBy) {
      throw conflict("You have edited this comment elsewhere since. Cancel to see its latest text.");
    }
    if (replaces.body === body) return unchanged({ commentId });
    const { about } = await findThread(scope, threadId);
    const { recorded } = await store(scope, { threadId, body, versionId, onDraft, replaces });
    return done({ commentId: recorded.commentId }, { type: "comment.edited", ...about, ...recorded });
  },
});

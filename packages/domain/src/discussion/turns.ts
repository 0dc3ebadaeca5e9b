import { can, type Role } from "../access";

/** A comment, or an edit of one. */
export type Remark = { authorId: string; mentions: string[]; isEdit: boolean; createdAt: Date };

/**
 * Why an open thread needs this member, and since when: they were mentioned and have not answered, someone else has
 * the last word in a thread that they wrote in, or they edit the plan and nobody has answered. `remarks` are oldest first.
 */
export function turnOf({ id, role }: { id: string; role: Role }, remarks: Remark[]) {
  if (!can(role, "comment")) return undefined;
  const lastOwn = remarks.findLastIndex(({ authorId, isEdit }) => authorId === id && !isEdit);
  const unanswered = remarks.slice(lastOwn + 1).filter(({ authorId }) => authorId !== id);
  // An edit lists only the mentions that it adds.
  const mention = unanswered.find(({ mentions }) => mentions.includes(id));
  if (mention) return { kind: "mention" as const, since: mention.createdAt };

  const first = unanswered.find(({ isEdit }) => !isEdit);
  if (!first) return undefined;
  if (lastOwn >= 0) return { kind: "reply" as const, since: first.createdAt };
  const isUnclaimed = remarks.every(
    ({ authorId, mentions }) => authorId === first.authorId && mentions.length === 0,
  );
  return isUnclaimed && can(role, "edit") ? { kind: "question" as const, since: first.createdAt } : undefined;
}

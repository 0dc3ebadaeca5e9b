import { can, type Permission } from "@priorwork/domain/access";
import type { Notice } from "@priorwork/domain/notifications";
import { pack, type ProjectScope } from "../use-case";

/** Some members by id, all of them, or those whose role has a permission. */
type Audience = string[] | "team" | { may: Permission };

/** Tells members other than the actor, in the app and by e-mail, once the transaction has committed. */
export async function notify(
  { tx, now, projectId, actor }: ProjectScope,
  audience: Audience,
  notice: Notice,
): Promise<void> {
  const members = await tx.membership.findMany({
    where: { projectId, userId: { not: actor.id }, user: { deactivatedAt: null } },
  });
  const addressed = members.filter(
    ({ userId, role }) =>
      audience === "team" || ("may" in audience ? can(role, audience.may) : audience.includes(userId)),
  );
  const shared = { projectId, actorName: actor.name, content: pack(notice).content, mailDueAt: now };
  await tx.notification.createMany({ data: addressed.map(({ userId }) => ({ userId, ...shared })) });
}

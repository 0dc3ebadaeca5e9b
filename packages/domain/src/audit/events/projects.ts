import { z } from "zod";
import { ROLES } from "../../access";
import { UNBLINDING_CAUSES, UNBLINDING_REASONS } from "../../blinding";
import { changedFields, changes } from "../changes";
import { event, number, target, text } from "../define-event";

const role = z.enum(ROLES);
const member = { userId: text, name: text };

export const projectEvents = [
  event("project.created", { name: text, changes }, (e) => `created the project “${e.name}”`),
  event("project.changed", { changes }, (e) => `changed the project's ${changedFields(e.changes)}`),
  event(
    "project.unblinded",
    { cause: z.enum(UNBLINDING_CAUSES), seenAt: z.iso.datetime().optional(), reason: text.optional() },
    (e) =>
      `unblinded the project: ${UNBLINDING_REASONS[e.cause]}${e.seenAt ? `, on ${e.seenAt.slice(0, 10)} at ${e.seenAt.slice(11, 16)} UTC` : ""}`,
  ),
  event("member.joined", { ...member, role, invitationId: text }, (e) => `joined as ${e.role}`),
  event(
    "member.roleChanged",
    { ...member, from: role, to: role },
    (e) => `changed the role of ${e.name} from ${e.from} to ${e.to}`,
  ),
  event("member.removed", { ...member, role }, (e) => `ended the membership of ${e.name} (${e.role})`),
  event("target.created", { ...target, rank: number, hash: text }, (e) => `defined the target “${e.target}”`),
  event(
    "target.changed",
    { ...target, revision: number, hash: text, changes, reopens: z.boolean() },
    (e) =>
      `changed the ${changedFields(e.changes)} of “${e.target}”${e.reopens ? ", which reopens its harmonizations" : ""}`,
  ),
  event(
    "target.reranked",
    { ...target, from: number, to: number },
    (e) => `moved “${e.target}” from rank ${e.from} to ${e.to}`,
  ),
];

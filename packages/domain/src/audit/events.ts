import { z } from "zod";
import { ROLES } from "../access";
import { UNBLINDING_CAUSES } from "../blinding";
import { CORRECTION_REASONS, DECISIONS } from "../records";

const text = z.string();
const number = z.int();
const role = z.enum(ROLES);
const changes = z.array(z.strictObject({ field: text, from: text.nullable(), to: text.nullable() }));
export type Change = z.output<typeof changes>[number];

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, payload: Shape) =>
  z.strictObject({ type: z.literal(type), ...payload });

const account = { userId: text, email: text };
const member = { userId: text, name: text };
const target = { targetId: text, target: text };
const source = { sourceId: text, source: text };
const cut = { cutId: text, cut: text };
const file = { fileId: text, owner: text.nullable() };
/** Null for a file that came sealed, whose name could tell the team something. */
const fileName = text.nullable();
const run = {
  ...target,
  version: number,
  runId: text,
  cut: z.strictObject({ id: text, name: text, revision: number, sealed: z.boolean() }).nullable(),
};
const invitation = { invitationId: text, email: text };

/** Every event there is. The hashes of cuts and runs are of salted content, so they reveal no outcome. */
export const auditEvent = z.discriminatedUnion("type", [
  event("setup.linkIssued", {}),
  event("account.created", { ...account, isAdministrator: z.boolean() }),
  event("account.deactivated", account),
  event("account.reactivated", account),
  event("password.changed", {}),
  event("password.resetIssued", account),
  event("password.reset", {}),
  // An address with no account is not kept: it may be a password typed into the wrong field.
  event("password.refused", { email: text.nullable() }),
  event("session.started", { sessionId: text }),
  event("session.revoked", { sessionId: text }),
  event("invitation.created", {
    ...invitation,
    role: z.enum([...ROLES, "administrator"]).nullable(),
    confirmsUnblinding: z.boolean(),
  }),
  event("invitation.revoked", invitation),
  event("project.created", { name: text, changes }),
  event("project.changed", { changes }),
  event("project.unblinded", { cause: z.enum(UNBLINDING_CAUSES) }),
  event("member.joined", { ...member, role, invitationId: text }),
  event("member.roleChanged", { ...member, from: role, to: role }),
  event("member.removed", { ...member, role }),
  event("target.created", { ...target, rank: number, hash: text }),
  event("target.changed", { ...target, revision: number, hash: text, changes, reopens: z.boolean() }),
  event("target.reranked", { ...target, from: number, to: number }),
  event("source.added", { ...source, changes }),
  event("source.changed", { ...source, changes }),
  event("source.harmonized", {
    ...source,
    ...target,
    revision: number,
    hash: text,
    decision: z.enum(DECISIONS).nullable(),
    reason: text,
  }),
  event("sources.imported", { ...target, sources: number, fileHash: text.nullable() }),
  event("baseline.entered", { revision: number, hash: text }),
  event("file.uploaded", { ...file, name: fileName, hash: text.nullable() }),
  event("file.reread", { ...file, name: text, changes }),
  event("file.downloaded", { ...file, name: fileName }),
  event("file.purged", { ...file, name: text, hash: text, reason: text }),
  event("worksheet.edited", { ...target, owner: text, revision: number }),
  event("cut.opened", { ...cut, sealed: z.boolean() }),
  event("cut.entered", { ...cut, sealed: z.boolean(), hash: text }),
  event("cut.corrected", {
    ...cut,
    revision: number,
    hash: text,
    reason: z.enum(CORRECTION_REASONS),
    note: text,
  }),
  event("cut.released", cut),
  event("draft.edited", { ...target, fields: z.array(text) }),
  event("draft.acknowledged", target),
  event("version.saved", { ...target, version: number, hash: text, note: text }),
  event("run.requested", run),
  event("run.cancelled", run),
  event("version.run", { ...run, hash: text }),
]);

export type AuditEvent = z.output<typeof auditEvent>;

type Fields = Record<string, string | null>;

/** The fields of `after` that differ from `before`. Empty text and no value are the same. */
export function changesBetween<After extends Fields>(
  before: Partial<NoInfer<After>>,
  after: After,
): Change[] {
  return Object.entries(after)
    .map(([field, to]) => ({ field, from: before[field] || null, to: to || null }))
    .filter(({ from, to }) => from !== to);
}

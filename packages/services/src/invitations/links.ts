import { randomBytes } from "node:crypto";
import type { Role } from "@priorwork/domain/access";
import { DAY, later, type Scope, ServiceError, sha256 } from "../use-case";

const KINDS = {
  setup: { route: "/setup", lifetime: DAY, remedy: "Restart the server for a new one." },
  join: { route: "/invite", lifetime: 7 * DAY, remedy: "Ask whoever invited you for a new one." },
  passwordReset: { route: "/reset-password", lifetime: DAY, remedy: "Ask an administrator for a new one." },
};
type Kind = keyof typeof KINDS;

export type NewLink = {
  kind: Kind;
  email?: string;
  makesAdministrator?: boolean;
  projectId?: string;
  role?: Role;
  confirmsUnblinding?: boolean;
};

/** The token is in the returned path and nowhere else. */
export async function issueLink({ tx, actor, now }: Scope, link: NewLink) {
  const token = randomBytes(32).toString("base64url");
  const { route, lifetime } = KINDS[link.kind];
  const { id, expiresAt } = await tx.invitation.create({
    data: { ...link, tokenHash: sha256(token), authorId: actor?.id, expiresAt: later(now, lifetime) },
  });
  return { id, path: `${route}/${token}`, expiresAt };
}

const isOpen = (now: Date) => ({ closedAt: null, expiresAt: { gt: now } });

/** A link dies with its author's account. */
export async function openLink({ tx, now }: Scope, kind: Kind, token: string) {
  const link = await tx.invitation.findUnique({
    where: { tokenHash: sha256(token), kind, ...isOpen(now) },
    include: { author: { select: { name: true, deactivatedAt: true } }, project: { select: { name: true } } },
  });
  if (!link || link.author?.deactivatedAt) {
    throw new ServiceError(
      "notFound",
      `This link has expired, or has been used or revoked. ${KINDS[kind].remedy}`,
    );
  }
  return link;
}

export async function closeLink({ tx, now }: Scope, id: string): Promise<void> {
  await tx.invitation.update({ where: { id }, data: { closedAt: now } });
}

/** A `projectId` of `null` selects the invitations to an account alone. */
export type InvitationFilter = { projectId: string | null; id?: string; email?: string; authorId?: string };

export async function readOpenInvitations({ tx, now }: Scope, filter: InvitationFilter) {
  const invitations = await tx.invitation.findMany({
    where: { kind: "join", ...filter, ...isOpen(now) },
    orderBy: { createdAt: "desc" },
    include: { author: { select: { name: true } } },
  });
  return invitations.map(({ id, email, role, makesAdministrator, author, createdAt, expiresAt }) => ({
    id,
    email: email ?? "",
    role,
    makesAdministrator,
    invitedBy: author?.name ?? "",
    createdAt,
    expiresAt,
  }));
}

export const tokenOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

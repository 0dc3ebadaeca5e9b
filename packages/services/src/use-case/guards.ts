import type { Transaction } from "@priorwork/db";
import { can, type Permission, permissionsOf, type Role, whoMay } from "@priorwork/domain/access";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { conflict, forbidden, found, ServiceError } from "./errors";

export type Actor = { id: string; name: string; email: string; isAdministrator: boolean; sessionId: string };

export type Scope = { tx: Transaction; now: Date; actor: Actor | null };
export type AccountScope = Scope & { actor: Actor };
export type ProjectScope = AccountScope & { projectId: string; role: Role; archived?: boolean };

/** Who may run a use case, and the audit chain that records it. */
export type Guard<Input, Admitted extends Scope> = {
  chain: (input: Input) => string;
  admit: (scope: Scope, input: Input) => Promise<Admitted>;
};

export const liveSession = (now: Date) => ({ revokedAt: null, expiresAt: { gt: now } });

export async function findActor(tx: Transaction, sessionId: string | null, now: Date): Promise<Actor | null> {
  if (!sessionId) return null;
  const user = await tx.user.findFirst({
    where: { deactivatedAt: null, sessions: { some: { id: sessionId, ...liveSession(now) } } },
    select: { id: true, name: true, email: true, isAdministrator: true },
  });
  return user && { ...user, sessionId };
}

export const signedOut = () => new ServiceError("signedOut", "Sign in to continue.");

export const anyone: Guard<unknown, Scope> = { chain: () => ACCOUNTS_CHAIN, admit: async (scope) => scope };

export const signedIn: Guard<unknown, AccountScope> = {
  chain: () => ACCOUNTS_CHAIN,
  async admit({ actor, ...scope }) {
    if (!actor) throw signedOut();
    return { ...scope, actor };
  },
};

export const administrator: Guard<unknown, AccountScope> = {
  chain: () => ACCOUNTS_CHAIN,
  async admit(scope, input) {
    const admitted = await signedIn.admit(scope, input);
    if (!admitted.actor.isAdministrator) throw forbidden("Only an administrator can manage accounts.");
    return admitted;
  },
};

/** An archived project refuses every other permission, any new one included. */
const WHILE_ARCHIVED = new Set<string>([
  "read",
  "seeRecords",
  "seeSealed",
  "downloadFiles",
  "export",
  "archive",
] satisfies Permission[]);

/** What `member` would admit, for a page's buttons. */
export function permissionsIn({ role, archived }: ProjectScope): Record<Permission, boolean> {
  const granted = permissionsOf(role);
  const frozen = Object.keys(granted).filter((name) => archived && !WHILE_ARCHIVED.has(name));
  return { ...granted, ...Object.fromEntries(frozen.map((name) => [name, false])) };
}

export const member = (permission: Permission): Guard<{ projectId: string }, ProjectScope> => ({
  chain: ({ projectId }) => projectId,
  async admit(scope, { projectId }) {
    const admitted = await signedIn.admit(scope, undefined);
    const where = { projectId_userId: { projectId, userId: admitted.actor.id } };
    const select = { role: true, project: { select: { archivedAt: true } } };
    const { role, project } = found(await scope.tx.membership.findUnique({ where, select }), "project");
    if (!can(role, permission)) throw forbidden(whoMay(permission));
    const archived = project.archivedAt !== null;
    if (archived && !WHILE_ARCHIVED.has(permission)) {
      throw conflict(
        "This project is archived, so nothing in it can be changed. A lead can restore it in Settings.",
      );
    }
    return { ...admitted, projectId, role, archived };
  },
});

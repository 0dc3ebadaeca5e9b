import type { Transaction } from "@priorwork/db";
import { can, type Permission, type Role, whoMay } from "@priorwork/domain/access";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { forbidden, found, ServiceError } from "./errors";

export type Actor = { id: string; name: string; email: string; isAdministrator: boolean; sessionId: string };

export type Scope = { tx: Transaction; now: Date; actor: Actor | null };
export type AccountScope = Scope & { actor: Actor };
export type ProjectScope = AccountScope & { projectId: string; role: Role };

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

export const anyone: Guard<unknown, Scope> = { chain: () => ACCOUNTS_CHAIN, admit: async (scope) => scope };

export const signedIn: Guard<unknown, AccountScope> = {
  chain: () => ACCOUNTS_CHAIN,
  async admit({ actor, ...scope }) {
    if (!actor) throw new ServiceError("signedOut", "Sign in to continue.");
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

export const member = (permission: Permission): Guard<{ projectId: string }, ProjectScope> => ({
  chain: ({ projectId }) => projectId,
  async admit(scope, { projectId }) {
    const admitted = await signedIn.admit(scope, undefined);
    const where = { projectId_userId: { projectId, userId: admitted.actor.id } };
    const { role } = found(await scope.tx.membership.findUnique({ where }), "project");
    if (!can(role, permission)) throw forbidden(whoMay(permission));
    return { ...admitted, projectId, role };
  },
});

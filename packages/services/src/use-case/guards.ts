import type { Transaction } from "@priorwork/db";
import { can, type Permission, permissionsOf, type Role, whoMay } from "@priorwork/domain/access";
import { UNSHOWN_EVENTS } from "@priorwork/domain/audit";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { conflict, forbidden, found, ServiceError } from "./errors";

export type Actor = { id: string; name: string; email: string; isAdministrator: boolean; sessionId: string };

export type Scope = { tx: Transaction; now: Date; actor: Actor | null };
export type AccountScope = Scope & { actor: Actor };
export type ProjectScope = AccountScope & {
  projectId: string;
  role: Role;
  archived?: boolean;
  /** In a query, the hash of the project's last event that shows on pages. See `kept`. */
  mark?: string | null;
};

/** Who may run a use case, and the audit chain that records it. */
export type Guard<Input, Admitted extends Scope> = {
  chain: (input: Input) => string;
  admit: (scope: Scope, input: Input) => Promise<Admitted>;
};

export const liveSession = (now: Date) => ({ revokedAt: null, expiresAt: { gt: now } });

/** The time, as `databaseTime` gives it, and whose session is live then. Every use case asks, so it is one statement. */
export async function openScope(tx: Transaction, sessionId: string | null): Promise<Scope> {
  const [scope] = await tx.$queryRaw<[Omit<Scope, "tx">]>`
    SELECT now, (
      SELECT json_build_object(
        'id', u.id, 'name', u.name, 'email', u.email, 'isAdministrator', u."isAdministrator", 'sessionId', s.id
      )
      FROM "Session" s JOIN "User" u ON u.id = s."userId"
      WHERE s.id = ${sessionId} AND s."revokedAt" IS NULL AND s."expiresAt" > now AND u."deactivatedAt" IS NULL
    ) AS actor
    FROM (SELECT clock_timestamp()::timestamptz(3) AS now) AS clock`;
  return { tx, ...scope };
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

/** How far back a mark is looked for. Without one, nothing is kept. */
const RECENT_EVENTS = 200;

type Membership = Pick<ProjectScope, "projectId" | "role"> & { archived: boolean; mark: string | null };

/** The queries of a shared snapshot have one scope, and so ask once. */
const memberships = new WeakMap<Scope, Membership | undefined>();

async function readMembership({ tx, actor }: AccountScope, projectId: string) {
  const [membership] = await tx.$queryRaw<Membership[]>`
    SELECT "projectId", role::text, (SELECT "archivedAt" IS NOT NULL FROM "Project" WHERE id = "projectId") AS archived, (
      SELECT hash FROM (
        SELECT sequence, type, hash FROM "AuditEvent" WHERE chain = "projectId" ORDER BY sequence DESC LIMIT ${RECENT_EVENTS}
      ) AS recent
      WHERE type <> ALL (${UNSHOWN_EVENTS}::text[]) AND current_setting('transaction_read_only')::boolean
      ORDER BY sequence DESC LIMIT 1
    ) AS mark
    FROM "Membership" WHERE "projectId" = ${projectId} AND "userId" = ${actor.id}`;
  return membership;
}

export const member = (permission: Permission): Guard<{ projectId: string }, ProjectScope> => ({
  chain: ({ projectId }) => projectId,
  async admit(scope, { projectId }) {
    const admitted = await signedIn.admit(scope, undefined);
    const known = memberships.get(scope);
    const membership = known?.projectId === projectId ? known : await readMembership(admitted, projectId);
    memberships.set(scope, membership);
    const { role, archived, mark } = found(membership, "project");
    if (!can(role, permission)) throw forbidden(whoMay(permission));
    if (archived && !WHILE_ARCHIVED.has(permission)) {
      throw conflict(
        "This project is archived, so nothing in it can be changed. A lead can restore it in Settings.",
      );
    }
    return { ...admitted, projectId, role, archived, mark };
  },
});

/** For what a page sends by itself. `account` is whom it was made for: someone else may since have signed in at that browser. */
export const asAccount = <Input, Admitted extends Scope>(
  guard: Guard<Input, Admitted>,
): Guard<Input & { account?: string }, Admitted> => ({
  chain: guard.chain,
  async admit(scope, input) {
    if (input.account && input.account !== scope.actor?.id) throw signedOut();
    return guard.admit(scope, input);
  },
});

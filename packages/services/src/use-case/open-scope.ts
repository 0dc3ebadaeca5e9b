import { Prisma, type Transaction } from "@priorwork/db";
import type { Role } from "@priorwork/domain/access";
import { UNSHOWN_EVENTS } from "@priorwork/domain/audit";

export type Actor = { id: string; name: string; email: string; isAdministrator: boolean; sessionId: string };

export type Scope = { tx: Transaction; now: Date; actor: Actor | null };

type Membership = { role: Role; archived: boolean; mark: string | null };

/** How far back a mark is looked for. Without one, nothing is kept. */
const RECENT_EVENTS = 200;

const membershipOf = (userId: Prisma.Sql, projectId: string) => Prisma.sql`
  SELECT json_build_object('role', role, 'archived', p."archivedAt" IS NOT NULL, 'mark', (
    SELECT hash FROM (
      SELECT sequence, type, hash FROM "AuditEvent" WHERE chain = p.id ORDER BY sequence DESC LIMIT ${RECENT_EVENTS}
    ) AS recent
    WHERE type <> ALL (${UNSHOWN_EVENTS}::text[]) AND current_setting('transaction_read_only')::boolean
    ORDER BY sequence DESC LIMIT 1
  ))
  FROM "Membership" m JOIN "Project" p ON p.id = m."projectId" WHERE p.id = ${projectId} AND m."userId" = ${userId}`;

/** By project. The queries of a shared snapshot have one scope, and so ask once. */
const memberships = new WeakMap<Scope, Map<string, Membership | null>>();

/**
 * The time, as `databaseTime` gives it, whose session is live then, and their place in the project that will be asked
 * about first. Every use case needs these, so they are one statement.
 */
export async function openScope(
  tx: Transaction,
  sessionId: string | null,
  projectId?: string,
): Promise<Scope> {
  const place = projectId ? membershipOf(Prisma.sql`actor ->> 'id'`, projectId) : Prisma.sql`NULL::json`;
  const [{ now, actor, membership }] = await tx.$queryRaw<
    [Omit<Scope, "tx"> & { membership: Membership | null }]
  >`
    WITH opened AS MATERIALIZED (
      SELECT now, (
        SELECT json_build_object(
          'id', u.id, 'name', u.name, 'email', u.email, 'isAdministrator', u."isAdministrator", 'sessionId', s.id
        )
        FROM "Session" s JOIN "User" u ON u.id = s."userId"
        WHERE s.id = ${sessionId} AND s."revokedAt" IS NULL AND s."expiresAt" > now AND u."deactivatedAt" IS NULL
      ) AS actor
      FROM (SELECT clock_timestamp()::timestamptz(3) AS now) AS clock
    )
    SELECT now, actor, (${place}) AS membership FROM opened`;
  const scope = { tx, now, actor };
  memberships.set(scope, new Map(projectId ? [[projectId, membership]] : []));
  return scope;
}

/** Null for anyone but a member. */
export async function readMembership(scope: Scope, projectId: string): Promise<Membership | null> {
  const known = memberships.get(scope);
  if (known?.has(projectId)) return known.get(projectId) ?? null;
  const place = membershipOf(Prisma.sql`${scope.actor?.id ?? null}`, projectId);
  const [{ membership }] = await scope.tx.$queryRaw<
    [{ membership: Membership | null }]
  >`SELECT (${place}) AS membership`;
  known?.set(projectId, membership);
  return membership;
}

import type { Role } from "@priorwork/domain/access";
import type { AccountScope } from "../use-case";

export type Mine = {
  id: string;
  name: string;
  registryNumber: string;
  archivedAt: Date | null;
  role: Role;
  lastActivityAt: Date;
};

/** The projects that the actor is a member of, the most recently active first. */
export const readMine = ({ tx, actor }: AccountScope) => tx.$queryRaw<Mine[]>`
  SELECT id, name, "registryNumber", "archivedAt", role::text, coalesce(
    (SELECT "createdAt" FROM "AuditEvent" WHERE chain = p.id ORDER BY sequence DESC LIMIT 1), p."createdAt"
  ) AS "lastActivityAt"
  FROM "Membership" m JOIN "Project" p ON p.id = m."projectId"
  WHERE m."userId" = ${actor.id} ORDER BY "lastActivityAt" DESC, id`;

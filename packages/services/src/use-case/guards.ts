import { can, type Permission, permissionsOf, type Role, whoMay } from "@priorwork/domain/access";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { conflict, forbidden, found, ServiceError } from "./errors";
import { type Actor, readMembership, type Scope } from "./open-scope";

export type { Actor, Scope };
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
    const { role, archived, mark } = found(await readMembership(scope, projectId), "project");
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

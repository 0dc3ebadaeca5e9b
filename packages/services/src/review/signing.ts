import type { Permission } from "@priorwork/domain/access";
import { type AuthenticationMethod, methodOf } from "@priorwork/domain/accounts";
import type { z } from "zod";
import { authenticateAgain, checkCode } from "../accounts/authenticate";
import { readSession } from "../accounts/own-session";
import { beginVisit, passed, spendVisit } from "../accounts/provider-visits";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import {
  command,
  hashOf,
  invalidField,
  member,
  type Outcome,
  type ProjectScope,
  unchanged,
  unrecorded,
  type UseCase,
} from "../use-case";

/** That of a signer who has just authenticated again. */
export type SigningScope = ProjectScope & { method: AuthenticationMethod };

type Signing = { projectId: string; password?: string; code?: string; visitId?: string };

/** The method, or `null` if the signer must now go to the identity provider. */
async function authenticate(
  scope: ProjectScope,
  { password, code, visitId, ...statement }: Signing,
): Promise<Outcome<AuthenticationMethod | null>> {
  if (!(await readSession(scope)).atProvider) {
    if (!password) throw invalidField("password", "Enter your password to sign.");
    const checked = await authenticateAgain(scope, { password, code });
    return checked.refusal ?? passed(methodOf("password", checked.withCode), checked.entries);
  }
  if (!visitId) throw invalidField("", "You signed in at the identity provider, so you sign there too.");
  const signing = hashOf(statement);
  const visit = await spendVisit(scope, visitId, signing);
  if (visit) return unrecorded(methodOf("provider", visit.withCode));
  const checked = await checkCode(scope, scope.actor, { code });
  if (checked.refusal) return checked.refusal;
  await beginVisit(scope, { id: visitId, signing, withCode: checked.withCode });
  return passed(null, checked.entries);
}

/**
 * A command that first has the caller authenticate again. That check is a transaction of its own, on the accounts
 * chain, so that guesses take turns with those at sign-in and count towards the same throttle.
 *
 * A session that began at the identity provider calls twice, with one input and a new `visitId`. The first call is
 * refused at that field, and opens a visit to the provider for exactly this input. The second uses the visit up.
 */
export function signing<Schema extends z.ZodType<Signing>, Result>(definition: {
  input: Schema;
  permission: Permission;
  run: (scope: SigningScope, input: z.output<Schema>) => Promise<Outcome<Result>>;
}): UseCase<z.input<Schema>, Result> {
  const { input, permission, run } = definition;
  const allow = member(permission);
  const check = command({ input, allow: { ...allow, chain: () => ACCOUNTS_CHAIN }, run: authenticate });
  // Rolled back. It keeps a code, or a trip to the provider, from being spent on a signature that would be refused.
  const rehearse = command({
    input,
    allow,
    async run(scope, stated) {
      await run({ ...scope, method: "password" }, stated);
      return unchanged(undefined);
    },
  });
  return async (caller, typed) => {
    const stated = input.safeParse(typed).data;
    if (stated?.code || stated?.visitId) await rehearse(caller, typed);
    const method = await check(caller, typed);
    if (!method) throw invalidField("visitId", "Authenticate at the identity provider to sign.");
    return command({ input, allow, run: (scope, valid) => run({ ...scope, method }, valid) })(caller, typed);
  };
}

import type { Permission } from "@priorwork/domain/access";
import type { z } from "zod";
import { checkPassword } from "../accounts/passwords";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import {
  command,
  invalidField,
  member,
  type Outcome,
  type ProjectScope,
  refused,
  unrecorded,
  type UseCase,
} from "../use-case";

/**
 * A command that first asks for the caller's password again. That check is a transaction of its own, on the accounts
 * chain, so that guesses take turns with those at sign-in and count towards the same throttle.
 */
export function signing<
  Schema extends z.ZodType<{ projectId: string; password: string }>,
  Result,
>(definition: {
  input: Schema;
  permission: Permission;
  run: (scope: ProjectScope, input: z.output<Schema>) => Promise<Outcome<Result>>;
}): UseCase<z.input<Schema>, Result> {
  const { input, permission, run } = definition;
  const allow = member(permission);
  const authenticate = command({
    input,
    allow: { ...allow, chain: () => ACCOUNTS_CHAIN },
    async run(scope, { password }) {
      const { failure } = await checkPassword(scope, scope.actor.email, password);
      return failure
        ? refused(invalidField("password", "This is not your password."), failure)
        : unrecorded(undefined);
    },
  });
  const sign = command({ input, allow, run });
  return async (caller, typed) => {
    await authenticate(caller, typed);
    return sign(caller, typed);
  };
}

import type { Attributed, Scope } from "../use-case";
import { hashPassword } from "./passwords";
import { forgetAttempts } from "./throttle";

/** Someone who signs in at the identity provider has no password here. */
type NewAccount = { email: string; name: string; password?: string; isAdministrator: boolean };

export async function createAccount(scope: Scope, { email, name, password, isAdministrator }: NewAccount) {
  const user = await scope.tx.user.create({
    data: { email, name, isAdministrator, passwordHash: password && (await hashPassword(password)) },
    select: { id: true, name: true },
  });
  await forgetAttempts(scope, email);
  const entry: Attributed = {
    actor: user,
    event: { type: "account.created", userId: user.id, email, isAdministrator },
  };
  return { user, entry };
}

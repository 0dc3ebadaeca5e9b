import type { Attributed, Scope } from "../use-case";
import { forgetAttempts, hashPassword } from "./passwords";

type NewAccount = { email: string; name: string; password: string; isAdministrator: boolean };

export async function createAccount(scope: Scope, { email, name, password, isAdministrator }: NewAccount) {
  const user = await scope.tx.user.create({
    data: { email, name, isAdministrator, passwordHash: await hashPassword(password) },
    select: { id: true, name: true },
  });
  await forgetAttempts(scope, email);
  const entry: Attributed = {
    actor: user,
    event: { type: "account.created", userId: user.id, email, isAdministrator },
  };
  return { user, entry };
}

import { hash, verify } from "@node-rs/argon2";
import type { Scope } from "../use-case";
import { endSessions } from "./sessions";
import { forgetAttempts } from "./throttle";

const ARGON2ID = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// One password can be typed as different code points on different keyboards.
const normalized = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string) => hash(normalized(password), ARGON2ID);

/** Costs the same work where there is no hash to match. */
export const isPassword = (passwordHash: string | null | undefined, password: string): Promise<boolean> =>
  passwordHash ? verify(passwordHash, normalized(password)) : hashPassword(password).then(() => false);

/** Also ends the account's sessions, but for one, and its open reset links. */
export async function replacePassword(
  scope: Scope,
  user: { id: string; email: string },
  password: string,
  keptSessionId?: string,
): Promise<void> {
  await scope.tx.user.update({
    where: { id: user.id },
    data: { passwordHash: await hashPassword(password) },
  });
  await endSessions(scope, { userId: user.id, id: { not: keptSessionId } });
  await closeResetLinks(scope, user.email);
  await forgetAttempts(scope, user.email);
}

export async function closeResetLinks({ tx, now }: Scope, email: string): Promise<void> {
  await tx.invitation.updateMany({
    where: { kind: "passwordReset", email, closedAt: null },
    data: { closedAt: now },
  });
}

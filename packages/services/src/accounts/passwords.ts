import { hash, verify } from "@node-rs/argon2";
import { later, MINUTE, type Scope, ServiceError, sha256 } from "../use-case";

const THROTTLE = { perAccount: 5, perClient: 50, window: 15 * MINUTE };
const ARGON2ID = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// One password can be typed as different code points on different keyboards.
const normalized = (password: string) => password.normalize("NFKC");

export const hashPassword = (password: string) => hash(normalized(password), ARGON2ID);

export async function forgetAttempts({ tx }: Scope, email: string): Promise<void> {
  await tx.signInAttempt.deleteMany({ where: { emailHash: sha256(email) } });
}

async function refuseIfThrottled(
  { tx, now }: Scope,
  where: { emailHash: string } | { client: string },
  most: number,
) {
  const oldest = await tx.signInAttempt.findFirst({
    where,
    orderBy: { createdAt: "desc" },
    skip: most - 1,
  });
  if (!oldest) return;
  const minutes = Math.ceil((oldest.createdAt.getTime() + THROTTLE.window - now.getTime()) / MINUTE);
  const wait = minutes === 1 ? "1 minute" : `${minutes} minutes`;
  throw new ServiceError("throttled", `Too many wrong passwords. Try again in ${wait}.`);
}

/**
 * Checks a password, and counts a wrong one. Call it under the accounts chain's lock, which makes parallel guesses
 * take turns. An address with no account costs the same work and is throttled alike.
 */
export async function checkPassword(scope: Scope, email: string, password: string, client?: string) {
  const emailHash = sha256(email);
  await scope.tx.signInAttempt.deleteMany({
    where: { createdAt: { lte: later(scope.now, -THROTTLE.window) } },
  });
  await refuseIfThrottled(scope, { emailHash }, THROTTLE.perAccount);
  if (client) await refuseIfThrottled(scope, { client }, THROTTLE.perClient);
  const user = await scope.tx.user.findUnique({ where: { email } });
  const matches = user
    ? await verify(user.passwordHash, normalized(password))
    : await hashPassword(password).then(() => false);
  if (user && matches) {
    await forgetAttempts(scope, email);
    return { user };
  }
  await scope.tx.signInAttempt.create({ data: { emailHash, client } });
  return { failure: { type: "password.refused", email: user ? email : null } as const };
}

/** Also ends the account's sessions, but for one, and its open reset links. */
export async function replacePassword(
  scope: Scope,
  user: { id: string; email: string },
  password: string,
  keptSessionId?: string,
): Promise<void> {
  const { tx, now } = scope;
  await tx.user.update({ where: { id: user.id }, data: { passwordHash: await hashPassword(password) } });
  await tx.session.updateMany({
    where: { userId: user.id, revokedAt: null, id: { not: keptSessionId } },
    data: { revokedAt: now },
  });
  await closeResetLinks(scope, user.email);
  await forgetAttempts(scope, user.email);
}

export async function closeResetLinks({ tx, now }: Scope, email: string): Promise<void> {
  await tx.invitation.updateMany({
    where: { kind: "passwordReset", email, closedAt: null },
    data: { closedAt: now },
  });
}

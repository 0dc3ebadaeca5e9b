// Wrong passwords and wrong codes count together. The accounts chain's lock makes parallel guesses take turns.
import { later, MINUTE, type Scope, ServiceError, sha256 } from "../use-case";

const THROTTLE = { perAccount: 5, perClient: 50, window: 15 * MINUTE };

/** `client` is the network address that it came from, where that is known. */
export type Attempt = { email: string; code?: string; client?: string };

export async function demandTurn({ tx, now }: Scope, { email, code, client }: Attempt): Promise<void> {
  await tx.signInAttempt.deleteMany({ where: { createdAt: { lte: later(now, -THROTTLE.window) } } });
  const counts = [
    { where: { emailHash: sha256(email) }, most: THROTTLE.perAccount },
    ...(client ? [{ where: { client }, most: THROTTLE.perClient }] : []),
  ];
  for (const { where, most } of counts) {
    const oldest = await tx.signInAttempt.findFirst({
      where,
      orderBy: { createdAt: "desc" },
      skip: most - 1,
    });
    if (!oldest) continue;
    const minutes = Math.ceil((oldest.createdAt.getTime() + THROTTLE.window - now.getTime()) / MINUTE);
    const wait = minutes === 1 ? "1 minute" : `${minutes} minutes`;
    const guesses = code ? "passwords or codes" : "passwords";
    throw new ServiceError("throttled", `Too many wrong ${guesses}. Try again in ${wait}.`);
  }
}

export async function countFailure({ tx }: Scope, { email, client }: Attempt): Promise<void> {
  await tx.signInAttempt.create({ data: { emailHash: sha256(email), client } });
}

export async function forgetAttempts({ tx }: Scope, email: string): Promise<void> {
  await tx.signInAttempt.deleteMany({ where: { emailHash: sha256(email) } });
}

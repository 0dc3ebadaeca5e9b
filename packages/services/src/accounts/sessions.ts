import type { Prisma } from "@priorwork/db";
import { type AuthenticationMethod, DEFAULT_LIMITS } from "@priorwork/domain/accounts";
import { z } from "zod";
import { type Attributed, DAY, later, MINUTE, type Scope } from "../use-case";

export const SESSION_LIFETIME = 7 * DAY;
const LONGEST_USER_AGENT = 300;

/** What the server, and never the person, says of a session that is about to start. */
export const sessionSetting = z.object({
  userAgent: z.string().default(""),
  idleMinutes: z.int().positive().default(DEFAULT_LIMITS.idleMinutes),
});

/** Idleness is folded into the expiry, so that checking a session costs nothing more for it. */
export const expiryOf = (
  { createdAt, idleMinutes }: { createdAt: Date; idleMinutes: number },
  activeAt: Date,
) =>
  new Date(
    Math.min(later(createdAt, SESSION_LIFETIME).getTime(), later(activeAt, idleMinutes * MINUTE).getTime()),
  );

/** One that `awaitsCode` has expired from the start, so it opens nothing until that code comes. */
export async function createSession(
  { tx, now }: Scope,
  { userAgent, idleMinutes }: z.output<typeof sessionSetting>,
  session: { userId: string; atProvider?: boolean; awaitsCode?: boolean },
) {
  const { id: sessionId } = await tx.session.create({
    data: {
      ...session,
      idleMinutes,
      userAgent: userAgent.slice(0, LONGEST_USER_AGENT),
      expiresAt: session.awaitsCode ? now : expiryOf({ createdAt: now, idleMinutes }, now),
    },
  });
  return { userId: session.userId, sessionId };
}

export const started = (
  actor: Attributed["actor"],
  sessionId: string,
  method: AuthenticationMethod,
): Attributed => ({ actor, event: { type: "session.started", sessionId, method } });

export async function endSessions({ tx, now }: Scope, where: Prisma.SessionWhereInput): Promise<void> {
  await tx.session.updateMany({ where: { ...where, revokedAt: null }, data: { revokedAt: now } });
}

import { z } from "zod";
import { liveSession, query, signedIn } from "../use-case";

export const listSessions = query({
  input: z.void(),
  allow: signedIn,
  async run({ tx, actor, now }) {
    const sessions = await tx.session.findMany({
      where: { userId: actor.id, ...liveSession(now) },
      orderBy: { createdAt: "desc" },
      select: { id: true, userAgent: true, atProvider: true, createdAt: true, activeAt: true },
    });
    return sessions.map((session) => ({ ...session, isCurrent: session.id === actor.sessionId }));
  },
});

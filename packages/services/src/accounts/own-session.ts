import { z } from "zod";
import { type AccountScope, command, query, signedIn, unrecorded } from "../use-case";
import { expiryOf, SESSION_LIFETIME } from "./sessions";

export const readSession = ({ tx, actor }: AccountScope) =>
  tx.session.findUniqueOrThrow({ where: { id: actor.sessionId } });

type Timed = { userId: string; createdAt: Date; activeAt: Date; expiresAt: Date };

/** As spans, since the browser's clock may be wrong. */
const timesOf = ({ userId, createdAt, activeAt, expiresAt }: Timed, now: Date) => ({
  userId,
  idleFor: now.getTime() - activeAt.getTime(),
  endsIn: expiresAt.getTime() - now.getTime(),
  canBeExtended: expiresAt.getTime() < createdAt.getTime() + SESSION_LIFETIME - 1000,
});

export const getSessionTimes = query({
  input: z.void(),
  allow: signedIn,
  run: async (scope) => timesOf(await readSession(scope), scope.now),
});

/** The only call that extends a session. A page makes it when its reader does something, and never by itself. */
export const staySignedIn = command({
  input: z.void(),
  // It appends no event, so it need not wait behind a password check.
  allow: { ...signedIn, chain: () => "activity" },
  async run(scope) {
    const { tx, actor, now } = scope;
    const data = { activeAt: now, expiresAt: expiryOf(await readSession(scope), now) };
    return unrecorded(timesOf(await tx.session.update({ where: { id: actor.sessionId }, data }), now));
  },
});

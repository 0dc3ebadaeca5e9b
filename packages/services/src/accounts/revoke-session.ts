import { id } from "@priorwork/domain/records";
import { z } from "zod";
import { command, done, found, signedIn, unchanged } from "../use-case";

export const revokeSession = command({
  input: z.object({ sessionId: id }),
  allow: signedIn,
  async run({ tx, actor, now }, { sessionId }) {
    const where = { id: sessionId, userId: actor.id };
    if (found(await tx.session.findUnique({ where }), "session").revokedAt) return unchanged(undefined);
    await tx.session.update({ where, data: { revokedAt: now } });
    return done(undefined, { type: "session.revoked", sessionId });
  },
});

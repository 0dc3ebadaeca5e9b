import { z } from "zod";
import { query, signedIn } from "../use-case";
import { findFactor } from "./one-time-codes";
import { readSession } from "./own-session";

/** What the caller can authenticate with. A session signs in the way that it began. */
export const getCredentials = query({
  input: z.void(),
  allow: signedIn,
  async run(scope) {
    const { tx, actor } = scope;
    const { passwordHash, identity } = await tx.user.findUniqueOrThrow({
      where: { id: actor.id },
      select: { passwordHash: true, identity: { select: { issuer: true, subject: true, createdAt: true } } },
    });
    const factor = await findFactor(scope, actor.id);
    const { atProvider, idleMinutes } = await readSession(scope);
    return {
      hasPassword: passwordHash !== null,
      codes: factor && { recoveryLeft: factor.recoveryHashes.length },
      identity,
      atProvider,
      idleMinutes,
    };
  },
});

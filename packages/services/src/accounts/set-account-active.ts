import { id } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, command, conflict, done, found, unchanged } from "../use-case";
import { closeResetLinks } from "./passwords";
import { endSessions } from "./sessions";

export const setAccountActive = command({
  input: z.object({ userId: id, active: z.boolean() }),
  allow: administrator,
  async run(scope, { userId, active }) {
    const { tx, actor, now } = scope;
    const { email, deactivatedAt } = found(await tx.user.findUnique({ where: { id: userId } }), "account");
    if (active === (deactivatedAt === null)) return unchanged(undefined);
    // This also keeps at least one administrator active.
    if (userId === actor.id) throw conflict("You cannot deactivate your own account.");
    await tx.user.update({ where: { id: userId }, data: { deactivatedAt: active ? null : now } });
    if (active) return done(undefined, { type: "account.reactivated", userId, email });
    await endSessions(scope, { userId });
    await closeResetLinks(scope, email);
    return done(undefined, { type: "account.deactivated", userId, email });
  },
});

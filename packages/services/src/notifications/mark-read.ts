import { id } from "@priorwork/domain/records";
import { z } from "zod";
import { command, signedIn, unrecorded } from "../use-case";

/** One notification, or without an id, all of them. */
export const markNotificationsRead = command({
  input: z.object({ id: id.optional() }),
  allow: signedIn,
  async run(scope, input) {
    await scope.tx.notification.updateMany({
      where: { userId: scope.actor.id, id: input.id, readAt: null },
      data: { readAt: scope.now },
    });
    return unrecorded(undefined);
  },
});

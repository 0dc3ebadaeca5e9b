import type { AuditEvent } from "@priorwork/domain/audit";
import { signVersionInput } from "@priorwork/domain/review";
import { notify } from "../notifications/notify";
import { conflict, doneIfAny, forbidden, found } from "../use-case";
import { attest } from "./attest";
import { readReview } from "./read-review";
import { readRounds, reviewIn } from "./read-rounds";
import { addSignature, demandShown, versionInWords } from "./signatures";
import { signing } from "./signing";

export const signVersion = signing({
  input: signVersionInput,
  permission: "sign",
  async run(scope, { targetId, number, hash, ...stated }) {
    const { meaning, comment: reason, hasSeenOutcomes } = stated;
    const { version, about, whyNot, ...review } = await readReview(scope, targetId, number);
    const subject = versionInWords(number, about.target);
    const signable = { key: { versionId: version.id }, hash: version.hash, subject, targetId };
    demandShown(signable, hash);
    const objection = meaning === "approval" ? whyNot.approve : whyNot.requestChanges;
    const isAsked = review.round?.approvers.some(({ userId }) => userId === scope.actor.id) ?? true;
    if (objection) throw isAsked ? conflict(objection) : forbidden(objection);

    const round = found(review.round, "request");
    const events: AuditEvent[] = [
      ...(await attest(scope, stated)),
      await addSignature(scope, signable, {
        meaning,
        reason,
        hasSeenOutcomes,
        alone: round.alone,
        requestId: round.id,
      }),
    ];
    const locked = reviewIn(await readRounds(scope.tx, { id: targetId }), number).state === "locked";
    if (locked) {
      events.push({
        type: "version.locked",
        ...about,
        hash,
        approvers: round.approvers.map(({ user }) => user.name),
        independent: !round.alone,
        amends: round.amends,
        reason: round.reason,
      });
      await notify(scope, "team", { kind: "locked", targetId, version: number });
    } else {
      const kind = meaning === "approval" ? "approved" : meaning;
      await notify(scope, [round.authorId, round.version.authorId], { kind, targetId, version: number });
    }
    return doneIfAny({ locked }, events);
  },
});

import { requestReviewInput, whyNotApprovers } from "@priorwork/domain/review";
import { notify } from "../notifications/notify";
import { command, conflict, done, invalidField, member } from "../use-case";
import { readReview } from "./read-review";

export const requestReview = command({
  input: requestReviewInput,
  allow: member("requestReview"),
  async run(scope, { targetId, number, approverIds: typed, reason }) {
    const { tx, actor } = scope;
    const { version, about, team, policy, obligatory, amends, whyNot } = await readReview(
      scope,
      targetId,
      number,
    );
    if (whyNot.request) throw conflict(whyNot.request);
    const chosenIds = [...new Set(typed)];
    const objection = whyNotApprovers(chosenIds, policy, team, obligatory);
    if (objection) throw invalidField("approverIds", objection);
    if (amends !== null && !reason) {
      throw invalidField(
        "reason",
        `Version ${amends} was locked before this one. Say why it is being changed.`,
      );
    }

    const alone = chosenIds.length === 0;
    const approvers = team.filter(({ userId }) => (alone ? userId === actor.id : chosenIds.includes(userId)));
    await tx.reviewRequest.create({
      data: {
        versionId: version.id,
        alone,
        amends,
        reason,
        authorId: actor.id,
        approvers: { create: approvers.map(({ userId }) => ({ userId })) },
      },
    });
    await notify(scope, chosenIds, { kind: "reviewRequested", targetId, version: number });
    return done(undefined, {
      type: "review.requested",
      ...about,
      hash: version.hash,
      approvers: approvers.map(({ name }) => name),
      independent: !alone,
      amends,
      reason,
    });
  },
});

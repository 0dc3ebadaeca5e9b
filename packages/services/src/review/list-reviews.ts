import { inTarget } from "@priorwork/domain/records";
import { awaits } from "@priorwork/domain/review";
import { listVersions } from "../analyses/read-versions";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readRounds, reviewIn } from "./read-rounds";

/** A target's versions, newest first. */
export const listReviews = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    await findTarget(scope, targetId);
    const rounds = await readRounds(scope.tx, { id: targetId });
    return (await listVersions(scope, targetId)).map((version) => {
      const { round, state } = reviewIn(rounds, version.number);
      const silent =
        round && state === "inReview" ? round.approvers.filter(({ userId }) => awaits(round, userId)) : [];
      return { ...version, state, waitingFor: silent.map(({ user }) => user.name) };
    });
  },
});

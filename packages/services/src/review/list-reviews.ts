import { inTarget, pageNumber, pagingOf, VERSIONS_PER_PAGE } from "@priorwork/domain/records";
import { awaits } from "@priorwork/domain/review";
import { listVersions } from "../analyses/read-versions";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readRoundsOf, reviewIn } from "./read-rounds";

/** One page of a target's versions, newest first. */
export const listReviews = query({
  input: inTarget.extend({ page: pageNumber }),
  allow: member("read"),
  async run(scope, { targetId, page }) {
    await findTarget(scope, targetId);
    const rounds = await readRoundsOf(scope, targetId);
    const [latest] = await listVersions(scope, targetId);
    const paging = pagingOf(latest?.number ?? 0, page, VERSIONS_PER_PAGE);
    const versions = (await listVersions(scope, targetId, paging.page)).map((version) => {
      const { round, state } = reviewIn(rounds, version.number);
      const silent =
        round && state === "inReview" ? round.approvers.filter(({ userId }) => awaits(round, userId)) : [];
      return { ...version, state, waitingFor: silent.map(({ user }) => user.name) };
    });
    return { versions, paging };
  },
});

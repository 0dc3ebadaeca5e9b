import { can, whoMay } from "@priorwork/domain/access";
import {
  checklistOf,
  faultsOf,
  informedAuthor,
  isIndependent,
  itemsOf,
  obligatoryApprovers,
  objectorsIn,
  whyNotRequest,
  whyNotSign,
} from "@priorwork/domain/review";
import { readVersion } from "../analyses/read-versions";
import { isOutdated } from "../analyses/version-content";
import { countOpenThreads } from "../discussion/read-threads";
import { readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { found, hashOf, type ProjectScope } from "../use-case";
import { convergenceFaults } from "./convergence";
import { readPolicy } from "./policy";
import { readRecord } from "./read-labels";
import { readRoundsOf, reviewIn } from "./read-rounds";
import { readTeam } from "./read-team";
import { readInformed } from "./twins";

/** Where one version's review stands for the caller. The page and the commands judge by this alike. */
export async function readReview(scope: ProjectScope, targetId: string, number: number) {
  const { tx, actor, role } = scope;
  const version = found(await readVersion(scope, targetId, number), "version");
  const target = await findTarget(scope, targetId);
  const rounds = await readRoundsOf(scope, targetId);
  const { round, state } = reviewIn(rounds, number);
  const team = await readTeam(scope, { targetId, number }, rounds);
  const policy = await readPolicy(scope);
  const record = await readRecord(scope);

  const ticks = await tx.reviewTick.findMany({
    where: { targetId },
    include: { user: { select: { name: true } } },
  });
  const items = itemsOf(version, hashOf).map((item) => {
    const own = ticks.filter(({ key, hash }) => key === item.key && hash === item.hash);
    const tickedBy = own.map(({ user }) => user.name).toSorted();
    return { ...item, tickedBy, tickedByMe: own.some(({ userId }) => userId === actor.id) };
  });
  const isApprover = round?.approvers.some(({ userId }) => userId === actor.id) && !round.alone;
  const authors = team.filter(({ contributed }) => contributed);
  const faults = [
    ...faultsOf(version, isOutdated(version, target, await readSources(scope, target))),
    ...(await readInformed(scope, authors)).map(informedAuthor),
    ...(await convergenceFaults(scope, version)),
  ];
  const unticked = isApprover ? items.filter(({ tickedByMe }) => !tickedByMe) : [];
  const isOver = state === "locked" || state === "replaced";
  const blockers = isOver ? [] : checklistOf(faults, await countOpenThreads(scope, targetId), unticked);

  const locked = record.events.flatMap((event) =>
    event.type === "version.locked" && event.targetId === targetId && event.version < number
      ? event.version
      : [],
  );
  const situation = { round, state, team, userId: actor.id, role };
  const request = whyNotRequest(situation, faults);
  return {
    version,
    about: { targetId, target: target.definition.name, version: number },
    round,
    state,
    team,
    policy,
    record,
    items,
    blockers,
    obligatory: obligatoryApprovers(policy, team, objectorsIn(rounds)),
    /** The version that was last locked before this one. */
    amends: locked.at(-1) ?? null,
    whyNot: {
      request,
      lockAlone:
        request ??
        (team.some(isIndependent) ? "A version is locked alone only when nobody else can review it." : null),
      tick: can(role, "review") ? null : whoMay("review"),
      approve: whyNotSign(situation, "approval", blockers),
      requestChanges: whyNotSign(situation, "changesRequested", blockers),
    },
  };
}

export type Review = Awaited<ReturnType<typeof readReview>>;

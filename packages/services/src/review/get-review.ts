import { can } from "@priorwork/domain/access";
import { labelProject, labelsOf, type RecordedEvent } from "@priorwork/domain/labels";
import { inVersion } from "@priorwork/domain/records";
import {
  canAnswer,
  gapsOf,
  isIndependent,
  itemsOf,
  suggestApprovers,
  verdictOf,
} from "@priorwork/domain/review";
import { readVersion } from "../analyses/read-versions";
import { readStoredDesign } from "../runs/read-design";
import { hashOf, kept, member, type ProjectScope, query } from "../use-case";
import { whyUnsignable } from "./convergence";
import { readLastLook } from "./looks";
import { readOutsidePlans, whyNotDeclare } from "./outside-plans";
import { readLabels } from "./read-labels";
import { readReview, type Review } from "./read-review";
import { readRoundsOf } from "./read-rounds";
import { readOpenRuns, whyNotEndorse } from "./sign-run";
import { readSignatures } from "./signatures";

function requestOf({ actor }: ProjectScope, { round, team }: Review) {
  if (!round) return null;
  const { author, createdAt: at, alone, reason, amends } = round;
  const approvers = round.approvers.map(({ userId, user: { name } }) => ({
    userId,
    name,
    isMe: userId === actor.id,
    verdict: verdictOf(round, userId),
    canSign: canAnswer(round, team, userId),
  }));
  return { by: author.name, at, alone, reason, amends, approvers };
}

async function readObjections(
  scope: ProjectScope,
  targetId: string,
  { version: { number }, round: own }: Review,
) {
  const objected = own?.approvers.some(({ userId }) => verdictOf(own, userId) === "changesRequested");
  const round = objected
    ? own
    : (await readRoundsOf(scope, targetId)).findLast(({ version }) => version.number < number);
  if (!round) return [];
  return round.approvers.flatMap(({ userId, user: { name } }) => {
    const last = round.signatures.findLast(({ signerId }) => signerId === userId);
    return last && verdictOf(round, userId) === "changesRequested"
      ? { userId, name, isMe: userId === scope.actor.id, version: round.version.number, comment: last.reason }
      : [];
  });
}

/** Asks the one label function about a record in which the last approval has just been signed. */
function labelIfLocked({ now }: ProjectScope, { record, about, version, round, team, amends }: Review) {
  const lock: RecordedEvent = {
    type: "version.locked",
    ...about,
    hash: version.hash,
    approvers: [],
    independent: round ? !round.alone : team.some(isIndependent),
    amends,
    reason: round?.reason ?? "(yet to be given)",
    at: now.toISOString(),
    by: null,
  };
  return labelsOf(
    labelProject({ ...record, events: [...record.events, lock] }),
    about.targetId,
    about.version,
  ).label;
}

async function readRunSignatures(scope: ProjectScope, { version, team }: Review) {
  const runs = await kept(scope, `open runs ${version.id}`, () =>
    readOpenRuns(scope, { versionId: version.id }),
  );
  const all = await readSignatures(scope, { runId: { in: runs.map(({ id }) => id) } });
  return runs.map(({ id, hash, summary }) => {
    const signatures = all.filter(({ runId }) => runId === id);
    return [
      id,
      {
        hash,
        signatures,
        whyNotSign: unlessArchived(
          scope,
          whyUnsignable({ summary }) ?? whyNotEndorse(scope, team, signatures),
        ),
      },
    ] as const;
  });
}

const unlessArchived = ({ archived }: ProjectScope, objection: string | null) =>
  archived ? "This project is archived." : objection;

export const getReview = query({
  input: inVersion,
  allow: member("read"),
  async run(scope, { targetId, number }) {
    const review = await readReview(scope, targetId, number);
    const { version, state, amends, blockers, policy, team, obligatory, whyNot } = review;
    const labels = await readLabels(scope);
    const { label } = labelsOf(labels, targetId, number);
    const since = (await readLastLook(scope, targetId, number)) ?? amends;
    const earlier = since === null ? null : await readVersion(scope, targetId, since);
    const seen = earlier && itemsOf(earlier, hashOf).map(({ hash }) => hash);
    const suggested = suggestApprovers(policy, team, obligatory);
    const outsidePlans = await kept(scope, `outside plans ${version.id}`, () =>
      readOutsidePlans(scope, version.id),
    );
    return {
      hash: version.hash,
      state,
      isBlind: labels.isBlind,
      label,
      labelIfLocked: state === "locked" || state === "replaced" ? label : labelIfLocked(scope, review),
      /** The version to set this one against: the last before it that the reader opened, or else that was locked. */
      since,
      amends,
      items: review.items.map((item) => ({ ...item, changed: seen !== null && !seen.includes(item.hash) })),
      blockers,
      /** What a reviewer would miss besides. These block nothing. */
      gaps: gapsOf(version, await readStoredDesign(scope, version, labels)).filter(({ blocks }) => !blocks),
      request: requestOf(scope, review),
      /** The changes that were asked for in this version, or else in the round before it. */
      objections: await readObjections(scope, targetId, review),
      policy,
      candidates: team
        .filter(({ role }) => can(role, "review"))
        .map((person) => ({
          ...person,
          obligatory: obligatory.includes(person),
          suggested: suggested.includes(person.userId),
        })),
      signatures: await readSignatures(scope, { versionId: version.id }),
      /** By id, the results that are not sealed. */
      runs: Object.fromEntries(await readRunSignatures(scope, review)),
      outsidePlans,
      /** Null where the reader may. */
      whyNot: {
        request: unlessArchived(scope, whyNot.request),
        lockAlone: unlessArchived(scope, whyNot.lockAlone),
        tick: unlessArchived(scope, whyNot.tick),
        approve: unlessArchived(scope, whyNot.approve),
        requestChanges: unlessArchived(scope, whyNot.requestChanges),
        declarePlanned: unlessArchived(scope, whyNotDeclare(scope.role, label, outsidePlans.length)),
      },
    };
  },
});

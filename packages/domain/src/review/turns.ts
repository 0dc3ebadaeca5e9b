import { can, type Role, whoMay } from "../access";
import { type Colleague, OWN_WORK } from "./approvers";
import type { Blocker } from "./checklist";
import { type ReviewState, type Round, type Verdict, verdictOf } from "./state";

/** One member, and one version with its last round. */
export type Situation = { userId: string; role: Role; round?: Round; state: ReviewState; team: Colleague[] };

const OVER: Partial<Record<ReviewState, string>> = {
  locked: "This version is locked.",
  replaced: "Review has moved on to a later version.",
};

export const canSign = ({ alone }: Round, role: Role): boolean => can(role, alone ? "sign" : "review");

/**
 * Someone who has left, or taken a role that cannot review, can no longer answer a request. Nor can an author whose
 * earlier work has lost the approval that cleared them.
 */
export const canAnswer = (round: Round, team: Colleague[], userId: string): boolean =>
  team.some(
    (person) =>
      person.userId === userId && canSign(round, person.role) && (round.alone || !person.contributed),
  );

/** The approvers are fixed, so a version gets another round only when its last cannot end, or had no reviewer. */
export function whyNotRequest({ role, round, state, team }: Situation, faults: Blocker[]): string | null {
  if (!can(role, "requestReview")) return whoMay("requestReview");
  const over = OVER[state];
  if (over) return over;
  const canEnd = round?.approvers.every(
    ({ userId }) => verdictOf(round, userId) === "approval" || canAnswer(round, team, userId),
  );
  if (canEnd && !round?.alone) return "Review has been requested, and its approvers are fixed.";
  return faults[0]?.message ?? null;
}

export function whyNotSign(situation: Situation, meaning: Verdict, blockers: Blocker[]): string | null {
  const { userId, round, state, team } = situation;
  const over = OVER[state];
  if (over) return over;
  if (!round) return "Review of this version has not been requested.";
  const isOwn = team.some((person) => person.userId === userId && person.contributed);
  if (!round.approvers.some((approver) => approver.userId === userId)) {
    return isOwn ? OWN_WORK : "You are not among this version's approvers.";
  }
  if (!canAnswer(round, team, userId)) return isOwn ? OWN_WORK : whoMay("review");
  if (meaning === "changesRequested" && round.alone)
    return "This is your own work. Save a new version instead.";
  if (verdictOf(round, userId) === meaning) {
    return meaning === "approval" ? "You have approved this version." : "You have requested changes.";
  }
  return meaning === "approval" ? (blockers[0]?.message ?? null) : null;
}

/** Those whose last word on any of a target's versions was to request changes. Rounds are oldest first. */
export function objectorsIn(rounds: Round[]): string[] {
  const signatures = rounds.flatMap((round) => round.signatures);
  const signerIds = new Set(signatures.map(({ signerId }) => signerId));
  return [...signerIds].filter((id) => verdictOf({ signatures }, id) === "changesRequested");
}

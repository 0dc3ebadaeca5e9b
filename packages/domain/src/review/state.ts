import type { SignatureMeaning } from "./signatures";

export const REVIEW_STATE_LABELS = {
  notRequested: "Review not requested",
  inReview: "In review",
  changesRequested: "Changes requested",
  locked: "Locked",
  replaced: "Replaced by a later version",
};
export type ReviewState = keyof typeof REVIEW_STATE_LABELS;

export type Verdict = "approval" | "changesRequested";

/** A request for review. Its signatures are oldest first. */
export type Round = {
  alone: boolean;
  approvers: { userId: string }[];
  signatures: { signerId: string; meaning: SignatureMeaning; withdrawnBy: object | null }[];
};

/** An approver's last word, unless they withdrew it. */
export function verdictOf({ signatures }: Pick<Round, "signatures">, userId: string): Verdict | null {
  const last = signatures.findLast(({ signerId }) => signerId === userId);
  if (!last || last.withdrawnBy) return null;
  return last.meaning === "approval" || last.meaning === "changesRequested" ? last.meaning : null;
}

export const awaits = (round: Round, userId: string): boolean =>
  round.approvers.some((approver) => approver.userId === userId) && !verdictOf(round, userId);

/** `isReplaced` says that review has been requested for a later version. Silence never approves. */
export function stateOf(round: Round | undefined, isReplaced: boolean): ReviewState {
  const verdicts = round?.approvers.map(({ userId }) => verdictOf(round, userId)) ?? [];
  if (verdicts.length > 0 && verdicts.every((verdict) => verdict === "approval")) return "locked";
  if (isReplaced) return "replaced";
  if (!round) return "notRequested";
  return verdicts.includes("changesRequested") ? "changesRequested" : "inReview";
}

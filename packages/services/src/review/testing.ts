import { getRelease, releaseCut } from "../cuts/release-cut";
import type { Caller } from "../use-case";
import { getReview } from "./get-review";
import { requestReview } from "./request-review";
import { signVersion } from "./sign-version";
import { tickItem } from "./tick-item";

export const PASSWORD = "a long test password";

export type Person = Caller & { sessionId: string; userId: string; email: string };

/** A draft that passes the checklist: half the history, from Beta(1, 1). */
export const PLAN = {
  method: "power",
  discount: "0.5",
  "initial.0.a": "1",
  "initial.0.b": "1",
  "rationale.discount": "Care has improved since",
};

export type VersionPlace = { projectId: string; targetId: string; number: number };

/** Ticks every item, and gives what an approval by someone who has seen no outcomes would send. */
export async function readyToSign(person: Person, place: VersionPlace) {
  const { items, hash, whyNot } = await getReview(person, place);
  for (const item of items) {
    if (!item.tickedByMe && !whyNot.tick) await tickItem(person, { ...place, ...item, ticked: true });
  }
  return { ...place, hash, meaning: "approval", password: PASSWORD, hasSeenOutcomes: false } as const;
}

export const approve = async (person: Person, place: VersionPlace) =>
  signVersion(person, await readyToSign(person, place));

/** The analyst asks, and the reviewer approves. */
export async function lock(
  { analyst, reviewer, at }: { analyst: Person; reviewer: Person; at: Omit<VersionPlace, "number"> },
  number: number,
) {
  const reason = "New evidence";
  await requestReview(analyst, { ...at, number, approverIds: [reviewer.userId], reason });
  return approve(reviewer, { ...at, number });
}

export async function readyToRelease(lead: Person, place: { projectId: string; cutId: string }) {
  const { hash } = await getRelease(lead, place);
  return { ...place, hash, password: PASSWORD, confirmUnblinding: true, confirmNoPlan: true };
}

export const release = async (lead: Person, place: { projectId: string; cutId: string }) =>
  releaseCut(lead, await readyToRelease(lead, place));

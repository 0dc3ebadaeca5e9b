export const SIGNATURE_MEANINGS = ["approval", "changesRequested", "release", "withdrawal"] as const;
export type SignatureMeaning = (typeof SIGNATURE_MEANINGS)[number];

export const MEANING_LABELS: Record<SignatureMeaning, string> = {
  approval: "Approved",
  changesRequested: "Changes requested",
  release: "Released",
  withdrawal: "Withdrawn",
};

/** Each is followed by what was signed. */
export const MEANING_DEEDS: Record<SignatureMeaning, string> = {
  approval: "signed to approve",
  changesRequested: "signed to request changes to",
  release: "signed to release",
  withdrawal: "withdrew their signature on",
};

/** What a signer said of the outcomes. A release or a withdrawal does not ask, and so says nothing. */
export function attestationOf(meaning: SignatureMeaning, sawOutcomes: boolean): string {
  if (meaning === "release" || meaning === "withdrawal") return "";
  return sawOutcomes ? "Had seen outcomes." : "Attested to having seen no outcomes.";
}

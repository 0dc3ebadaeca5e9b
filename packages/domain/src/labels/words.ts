import type { Label, LabelKind, Qualifier } from "./types";

const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** Of an ISO day or time. */
export const dayInWords = (at: string) => days.format(new Date(at));

/** Someone's words at the end of a sentence, with one full stop. */
export const closingQuote = (text: string) => `“${text}”${/[.!?]$/.test(text) ? "" : "."}`;

export const labelOf = (kind: LabelKind, reason: string, qualifiers: Qualifier[] = []): Label =>
  qualified({ kind, reason, qualifiers: [] }, qualifiers);

export const qualified = ({ kind, reason, qualifiers }: Label, more: Qualifier[]): Label => ({
  kind,
  reason: [reason, ...more.map(([, sentence]) => sentence)].join(" "),
  qualifiers: [...qualifiers, ...more.map(([name]) => name)],
});

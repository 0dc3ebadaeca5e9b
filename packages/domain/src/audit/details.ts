import { z } from "zod";
import { CONTRAST_LABELS, DIRECTION_LABELS, ENDPOINT_LABELS, MASKING_LABELS } from "../records";
import { capitalize } from "../wording";
import { changeName, changes } from "./changes";
import { draftValueInWords } from "./draft-fields";

const LABELS: Record<string, Record<string, string>> = {
  masking: MASKING_LABELS,
  contrast: CONTRAST_LABELS,
  better: DIRECTION_LABELS,
  endpoint: Object.fromEntries(Object.entries(ENDPOINT_LABELS).map(([kind, { label }]) => [kind, label])),
};

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const scalar = optional(z.union([z.string(), z.number()]));

/** The parts of a payload that mean the same in any event that has them. */
const stored = z.object({
  data: z.object({
    type: z.string(),
    reason: optional(z.string()),
    note: optional(z.string()),
    comment: optional(z.string()),
    changes: optional(changes),
    from: scalar,
    to: scalar,
    hash: optional(z.string()),
    target: optional(z.string()),
  }),
});

export type Details = {
  type?: string;
  why: string;
  changes: { name: string; from: string | null; to: string | null }[];
  target?: string;
  /** Of the version, revision, run or file that the event is about. */
  subjectHash?: string;
};

function parse(content: string) {
  try {
    return stored.parse(JSON.parse(content)).data;
  } catch {
    // A damaged trail is the one that most needs reading.
    return undefined;
  }
}

/** Why, and from what to what, out of an event's stored content. */
export function detailsOf(content: string): Details {
  const event = parse(content);
  if (!event) return { why: "", changes: [] };
  const { type, reason, note, comment, from, to, target, hash } = event;
  const made = (event.changes ?? []).map((change) => {
    const inWords = (value: string | null) =>
      value &&
      (type === "draft.edited"
        ? draftValueInWords(change.field, value)
        : (LABELS[change.field]?.[value] ?? value));
    return { name: capitalize(changeName(change)), from: inWords(change.from), to: inWords(change.to) };
  });
  if (from !== undefined && to !== undefined) {
    made.push({ name: type === "target.reranked" ? "Rank" : "Role", from: String(from), to: String(to) });
  }
  // A correction's reason is a code, which its sentence spells out.
  const why = [type !== "cut.corrected" && reason, note, comment].filter(Boolean).join(" ");
  return { type, why, changes: made, target, subjectHash: hash };
}

import { type EventOf, eventsOf, type Item, type TrailEvent } from "./contents";

/** Two versions can have one content, so a version is also known by its number. */
function isSigned(item: Item, { hash, subject, targetId, documentId, meaning }: EventOf<"signature.added">) {
  if (item.hash !== hash) return false;
  if (meaning === "release") return item.kind === "cut";
  if (documentId) return item.kind === "document" && item.event.documentId === documentId;
  if (item.kind === "result") return item.event.targetId === targetId;
  return (
    item.kind === "version" &&
    item.event.targetId === targetId &&
    subject.startsWith(`version ${item.event.version} of `)
  );
}

/** Every signature in the trail. `member` is what it signs, if that was on record by then. */
export const signaturesOf = (events: TrailEvent[], items: Item[]) =>
  eventsOf(events, "signature.added").map((event) => ({
    id: event.signatureId,
    event: event.sequence,
    at: event.at,
    name: event.by,
    account: event.actorId,
    role: event.role,
    meaning: event.meaning,
    subject: event.subject,
    member:
      items.find((item) => isSigned(item, event) && item.event.sequence <= event.sequence)?.path ?? null,
    hash: event.hash,
    comment: event.reason,
    sawOutcomes: event.hasSeenOutcomes,
    alone: event.alone ?? false,
    method: event.method,
    withdraws: event.withdrawsId ?? null,
  }));

export type BundleSignature = ReturnType<typeof signaturesOf>[number];

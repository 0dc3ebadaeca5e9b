// Events are read as they were written, never by the schemas that today's events must meet. What follows is part of
// the bundle's format: the fields that checks and labels rest on. A field that a later release adds is optional here.
import type { TrailEvent } from "@priorwork/report/bundle";
import { z } from "zod";
import type { Link } from "../../proof";
import { unpack } from "../../use-case/stored-json";

const [text, number, flag] = [z.string(), z.int(), z.boolean()];
const hash = text;
const target = { targetId: text, target: text };
const version = { ...target, version: number };
const cut = { cutId: text, cut: text };
const run = {
  ...version,
  cut: z.object({ id: text, name: text, revision: number, sealed: flag }).nullable(),
};
const changes = z.array(z.object({ field: text, from: text.nullable(), to: text.nullable() }));

const NEEDED: Partial<Record<TrailEvent["type"], z.ZodRawShape>> = {
  "project.created": { changes },
  "project.changed": { changes },
  "project.unblinded": { cause: text, seenAt: z.iso.datetime().optional(), reason: text.optional() },
  "target.created": { ...target, rank: number, hash },
  "target.changed": { ...target, revision: number, hash },
  "target.reranked": { ...target, to: number },
  "source.harmonized": { ...target, sourceId: text, source: text, revision: number, hash },
  "baseline.entered": { revision: number, hash },
  "file.purged": { fileId: text },
  "cut.opened": { ...cut, sealed: flag },
  "cut.entered": { ...cut, sealed: flag, hash },
  "cut.corrected": { ...cut, revision: number, hash, reason: text, note: text },
  "cut.released": cut,
  "version.saved": { ...version, hash, note: text },
  "run.requested": run,
  "version.run": { ...run, hash },
  "version.locked": {
    ...version,
    hash,
    approvers: z.array(text),
    amends: number.nullable(),
    reason: text,
    independent: flag,
  },
  "version.unlocked": { ...version, reason: text },
  "version.declaredPlanned": { ...version, documentId: text, name: text, hash, reason: text },
  "signature.added": {
    signatureId: text,
    subject: text,
    hash,
    meaning: text,
    role: text,
    reason: text,
    hasSeenOutcomes: flag,
    targetId: text.optional(),
    documentId: text.optional(),
    alone: flag.optional(),
    method: text.optional(),
    withdrawsId: text.optional(),
  },
  "document.stored": { documentId: text, signatureId: text, format: text, hash },
  "bundle.exported": { files: flag, drafts: z.array(z.object({ ...version, hash })) },
};

const SCHEMAS = new Map(Object.entries(NEEDED).map(([type, shape]) => [type, z.object(shape)]));

/** Any other kind of event, known or not, is covered by the chain and needs only its type. */
export function toTrailEvent({ type, content, sequence, createdAt, actorId, actorName }: Link): TrailEvent {
  const stored = unpack<TrailEvent>(content);
  if (stored.type !== type) throw new Error(`Event ${sequence} has two types.`);
  SCHEMAS.get(type)?.parse(stored);
  return { ...stored, sequence, at: createdAt, by: actorName, actorId };
}

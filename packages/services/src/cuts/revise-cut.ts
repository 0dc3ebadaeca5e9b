import type { AuditEvent } from "@priorwork/domain/audit";
import { packSalted, type ProjectScope } from "../use-case";
import type { Cut, CutContent } from "./read-cuts";

/** Adds a revision. Every one but the first is a correction. */
export async function reviseCut(
  { tx, actor }: ProjectScope,
  cut: Pick<Cut, "id" | "name" | "sealed" | "revisions">,
  content: Omit<CutContent, "correction">,
  why: CutContent["correction"],
) {
  const revision = cut.revisions.length + 1;
  const correction = revision > 1 ? why : null;
  const stored = packSalted<CutContent>({ ...content, correction });
  await tx.cutRevision.create({ data: { cutId: cut.id, number: revision, ...stored, authorId: actor.id } });
  const about = { cutId: cut.id, cut: cut.name, hash: stored.hash };
  const event: AuditEvent = correction
    ? { type: "cut.corrected", ...about, revision, ...correction }
    : { type: "cut.entered", ...about, sealed: cut.sealed };
  return { revision, event };
}

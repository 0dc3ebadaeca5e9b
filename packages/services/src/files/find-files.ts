import type { Prisma, Transaction } from "@priorwork/db";
import { can, type Permission, whoMay } from "@priorwork/domain/access";
import { type Cut, readCuts, readCutStates, sealedNotice } from "../cuts/read-cuts";
import { conflict, forbidden, found, invalidField, type ProjectScope } from "../use-case";

/** A source, or a data cut that the reader may see. */
export type Owner = {
  id: string;
  name: string;
  where: { sourceId: string } | { cutId: string };
  cut: Cut | null;
  /** Why the reader may not add files to it or work on them, if they may not. */
  whyReadOnly: string | null;
};

const lacking = ({ role }: ProjectScope, permission: Permission) =>
  can(role, permission) ? null : whoMay(permission);

const NO_FREE_TEXT =
  "The team can read this cut's files and steps, so a custodian cannot change them while another cut is sealed.";

/** Every file, preview, worksheet and job of a cut is reached through this, and so through `readCuts`. */
export async function findOwner(
  scope: ProjectScope,
  { sourceId, cutId }: { sourceId?: string | null; cutId?: string | null },
): Promise<Owner> {
  if (sourceId && !cutId) {
    const where = { id: sourceId, projectId: scope.projectId };
    const { name } = found(await scope.tx.source.findUnique({ where }), "source");
    return { id: sourceId, name, where: { sourceId }, cut: null, whyReadOnly: lacking(scope, "edit") };
  }
  if (!cutId || sourceId) throw invalidField("sourceId", "Name one source or one data cut.");
  const cut = found((await readCuts(scope, cutId))[0], "data cut");
  if (!cut.readable) throw forbidden(sealedNotice(cut));
  const knowsMore =
    !cut.sealed && (await readCutStates(scope)).some(({ sealed, readable }) => sealed && readable);
  const whyReadOnly = knowsMore ? NO_FREE_TEXT : lacking(scope, "enterOutcomes");
  return { id: cutId, name: cut.name, where: { cutId }, cut, whyReadOnly };
}

/** A table of summaries has no owner. */
export function demandEditor(scope: ProjectScope, owner: Owner | null): void {
  const refusal = owner ? owner.whyReadOnly : lacking(scope, "edit");
  if (refusal) throw forbidden(refusal);
}

const VERDICTS = ["ready", "question", "refused"] as const;

export const fileSlot = (fileId: string) => `file/${fileId}`;

const author = { select: { name: true } };

/** Oldest first. Whoever calls this has settled that the reader may see them. */
export async function readFiles(tx: Transaction, where: Prisma.StoredFileWhereInput) {
  const files = await tx.storedFile.findMany({
    where,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { author, purge: { include: { author } } },
  });
  const jobs = await tx.job.findMany({
    where: { slot: { in: files.map(({ id }) => fileSlot(id)) } },
    select: { slot: true, state: true, verdict: true, progress: true },
  });
  return files.map(({ id, sourceId, cutId, name, size, hash, createdAt, author, purge }) => {
    const job = jobs.find(({ slot }) => slot === fileSlot(id));
    const ending = job?.state === "failed" ? "failed" : VERDICTS.find((verdict) => verdict === job?.verdict);
    return {
      id,
      sourceId,
      cutId,
      name,
      size,
      hash,
      createdAt,
      author: author.name,
      purge: purge && { reason: purge.reason, createdAt: purge.createdAt, author: purge.author.name },
      status: purge ? ("purged" as const) : (ending ?? ("reading" as const)),
      progress: job?.progress ?? 0,
    };
  });
}

export type StoredFile = Awaited<ReturnType<typeof readFiles>>[number];

export async function findFile(scope: ProjectScope, id: string) {
  const file = found((await readFiles(scope.tx, { id, projectId: scope.projectId }))[0], "file");
  return { file, owner: file.sourceId || file.cutId ? await findOwner(scope, file) : null };
}

/** How the audit trail, which the whole team reads, names a file. */
export const fileInEvent = ({ id, name }: { id: string; name: string }, owner: Owner | null) => ({
  fileId: id,
  owner: owner?.name ?? null,
  name: owner?.cut?.sealed ? null : name,
});

export function demandKept({ purge }: StoredFile): void {
  if (purge) throw conflict("This file has been purged. Only its hash and its summaries remain.");
}

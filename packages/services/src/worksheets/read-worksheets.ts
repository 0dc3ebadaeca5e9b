import { columnUses } from "@priorwork/data/steps";
import type { Transaction } from "@priorwork/db";
import type { Worksheet } from "@priorwork/domain/records";
import { fileSlot, findOwner, type Owner } from "../files/find-files";
import { clearSlot, enqueue, readJob, readJobInput } from "../jobs/enqueue";
import { findTarget } from "../targets/read-targets";
import type { StepsInput } from "../tasks/apply-steps";
import { conflict, type ProjectScope, unpack } from "../use-case";

export const worksheetSlot = (owner: Owner, targetId: string) => `worksheet/${owner.id}/${targetId}`;

export const fileIdsOf = ({ fileId, tables }: Worksheet) =>
  [fileId ?? [], tables.map((table) => table.fileId)].flat();

export async function readWorksheets(tx: Transaction, owner: Owner, targetId?: string) {
  const rows = await tx.worksheet.findMany({
    where: { ownerId: owner.id, targetId },
    include: { author: { select: { name: true } } },
  });
  return rows.map(({ draft, author, ...row }) => ({
    ...row,
    author: author.name,
    sheet: unpack<Worksheet>(draft),
  }));
}

export async function findWorksheet(
  scope: ProjectScope,
  at: { targetId: string; sourceId?: string; cutId?: string },
) {
  const target = await findTarget(scope, at.targetId);
  const owner = await findOwner(scope, at);
  return { target, owner, slot: worksheetSlot(owner, target.id) };
}

/** Asks for the flow of these steps on the files as they are now read. Without all its files it has none. */
export async function evaluateWorksheet(
  { tx, projectId }: ProjectScope,
  owner: Owner,
  targetId: string,
  sheet: Worksheet,
) {
  const slot = worksheetSlot(owner, targetId);
  const { fileId, tables, participant, steps, baseline } = sheet;
  const files: StepsInput["files"] = [];
  for (const { name: table, fileId: id } of [{ name: null, fileId }, ...tables]) {
    const read = id && (await readJobInput(tx, fileSlot(id), "readFile"));
    if (!read) return clearSlot(tx, slot).then(() => null);
    files.push({ ...read.input.files[0], table });
  }
  const others = baseline.length > 0 ? await readWorksheets(tx, owner) : [];
  const uses = others
    .flatMap((other) => (other.targetId === targetId ? [] : [...columnUses(other.sheet.steps)]))
    .toSorted((a, b) => a.join().localeCompare(b.join()));
  return enqueue(tx, slot, "evaluate", {
    uses,
    projectId,
    isSource: !owner.cut,
    files,
    participant,
    steps,
    baseline,
  });
}

export const STALE =
  "The steps or files have changed since this flow was worked out. Check the new flow, then go on.";

/** What the worker made of the worksheet as it now stands, if that is what the page showed. */
export async function findEvaluation(tx: Transaction, slot: string, jobId: string) {
  const job = await readJob(tx, slot, "evaluate");
  if (job?.id !== jobId) throw conflict(STALE);
  if (!job.result)
    throw conflict(job.message ?? "The flow is still being worked out. Wait for it, then go on.");
  return job.result;
}

import type { Evaluation, Overlaps } from "@priorwork/domain/harmonization";
import { countShared } from "../tasks/identifiers";
import type { ProjectScope } from "../use-case";

/** Keeps the keyed hashes of a job's participants, and counts how many each other source or cut shares with them. */
export async function keepParticipants(
  { tx, projectId }: ProjectScope,
  ownerId: string,
  jobId: string,
  { participants }: Evaluation,
): Promise<void> {
  const id = participants?.setId;
  if (!id || (await tx.participantSet.count({ where: { id } })) > 0) return;
  await tx.$executeRaw`
    INSERT INTO "ParticipantSet" (id, "projectId", "ownerId", "fileIds", hashes)
    SELECT ${id}, ${projectId}, ${ownerId}, "fileIds", attachment FROM "Job" WHERE id = ${jobId}`;

  const hashesOf = async (setId: string) =>
    (await tx.participantSet.findUniqueOrThrow({ where: { id: setId } })).hashes;
  const others = await tx.participantSet.findMany({
    where: { projectId, ownerId: { not: ownerId } },
    select: { id: true },
  });
  if (others.length === 0) return;
  const own = await hashesOf(id);
  for (const other of others) {
    const shared = countShared(own, await hashesOf(other.id));
    if (shared > 0) await tx.overlap.create({ data: { projectId, setId: id, otherSetId: other.id, shared } });
  }
}

/** A count is had only by naming both sets, and a sealed cut's is named only inside its revisions. */
export async function readOverlaps({ tx, projectId }: ProjectScope): Promise<Overlaps> {
  const rows = await tx.overlap.findMany({ where: { projectId } });
  const counts = new Map(rows.map(({ setId, otherSetId, shared }) => [setId + otherSetId, shared]));
  return (a, b) => counts.get(a + b) ?? counts.get(b + a) ?? 0;
}

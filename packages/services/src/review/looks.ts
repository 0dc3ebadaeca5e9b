import { inVersion } from "@priorwork/domain/records";
import { command, found, member, type ProjectScope, unchanged, unrecorded } from "../use-case";

export const markVersionSeen = command({
  input: inVersion,
  allow: member("read"),
  async run({ tx, actor, projectId, archived }, { targetId, number }) {
    const where = { targetId, number, analysis: { target: { projectId } } };
    const { id: versionId } = found(await tx.version.findFirst({ where, select: { id: true } }), "version");
    if (archived) return unchanged(undefined);
    await tx.reviewLook.createMany({ data: { userId: actor.id, versionId }, skipDuplicates: true });
    return unrecorded(undefined);
  },
});

/** The latest version before this one whose review the reader has opened. */
export async function readLastLook({ tx, actor }: ProjectScope, targetId: string, number: number) {
  const version = await tx.version.findFirst({
    where: { targetId, number: { lt: number }, looks: { some: { userId: actor.id } } },
    orderBy: { number: "desc" },
    select: { number: true },
  });
  return version?.number;
}

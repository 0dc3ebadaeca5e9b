import { substanceOf, type TargetDefinition } from "@priorwork/domain/records";
import { conflict, found, hashOf, type ProjectScope, unpack } from "../use-case";

/** Each as last revised, in order of rank. */
export async function readTargets({ tx, projectId }: ProjectScope, id?: string) {
  const targets = await tx.target.findMany({
    where: { projectId, id },
    orderBy: { rank: "asc" },
    include: { revisions: { orderBy: { number: "desc" }, take: 1 } },
  });
  return targets.flatMap(({ id, rank, revisions }) =>
    revisions.map(({ number, content, hash }) => {
      const definition = unpack<TargetDefinition>(content);
      return { id, rank, revision: number, hash, substanceHash: hashOf(substanceOf(definition)), definition };
    }),
  );
}

export type Target = Awaited<ReturnType<typeof readTargets>>[number];

export const findTarget = async (scope: ProjectScope, id: string): Promise<Target> =>
  found((await readTargets(scope, id))[0], "target");

/** Figures and findings that were typed for one definition must not be recorded for another. */
export function demandTargetAsSeen(
  { substanceHash, definition }: Target,
  seenHash: string | undefined,
): void {
  if (seenHash === undefined || seenHash === substanceHash) return;
  throw conflict(
    `“${definition.name}” has changed since this page loaded. Reload it, and check your entries against the new definition.`,
  );
}

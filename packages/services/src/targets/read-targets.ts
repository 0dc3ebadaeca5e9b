import { substanceOf, type TargetDefinition } from "@priorwork/domain/records";
import { conflict, found, hashOf, kept, type ProjectScope, unpack } from "../use-case";

async function readAll({ tx, projectId }: ProjectScope) {
  const targets = await tx.target.findMany({
    where: { projectId },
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

/** Each as last revised, in order of rank. */
export const readTargets = async (scope: ProjectScope, id?: string) =>
  (await kept(scope, "targets", () => readAll(scope))).filter(
    (target) => id === undefined || target.id === id,
  );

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

import { substanceOf, type TargetDefinition } from "@priorwork/domain/records";
import { found, hashOf, type ProjectScope, unpack } from "../use-case";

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

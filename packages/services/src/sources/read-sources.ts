import { type Harmonization, withStandings } from "@priorwork/domain/harmonization";
import { readOpenMaterials } from "../cuts/read-cuts";
import type { Target } from "../targets/read-targets";
import { kept, type ProjectScope, unpack } from "../use-case";
import { readOverlaps } from "../worksheets/participants";
import { withChangedFiles } from "./changed-files";

export { planContextOf } from "./plan-context";

export type HarmonizationContent = Harmonization & { targetHash: string };

type Row = { number: number; content: string; hash: string; createdAt: Date; author: { name: string } };

export const toHarmonization = ({ number, content, hash, createdAt, author }: Row) => ({
  ...unpack<HarmonizationContent>(content),
  revision: number,
  hash,
  createdAt,
  author: author.name,
});

export const harmonizationsFor = (targetId: string) =>
  ({
    where: { targetId },
    orderBy: { number: "desc" },
    include: { author: { select: { name: true } } },
  }) as const;

async function readAll(scope: ProjectScope, target: Target) {
  const { tx, projectId } = scope;
  const project = await tx.project.findUniqueOrThrow({
    where: { id: projectId },
    select: {
      registryNumber: true,
      sources: {
        orderBy: [{ createdAt: "asc" }, { id: "asc" }],
        include: { harmonizations: { ...harmonizationsFor(target.id), take: 1 } },
      },
    },
  });
  const sources = project.sources.map(({ id, name, citation, registryNumber, harmonizations: [latest] }) => ({
    id,
    name,
    citation,
    registryNumber,
    harmonization: latest ? toHarmonization(latest) : null,
  }));
  const pinned = sources.flatMap(({ id, harmonization }) =>
    harmonization?.records ? [[id, harmonization.records.files] as const] : [],
  );
  const changed = await withChangedFiles(tx, target.id, new Map(pinned));
  const candidates = sources.map((source) => ({ ...source, filesChanged: changed.has(source.id) }));
  // A standing is the same for every reader, so it cannot rest on a sealed cut. Runs on one are checked apart.
  const materials = await readOpenMaterials(scope);
  const current = { registryNumber: project.registryNumber, materials };
  return withStandings(candidates, target.substanceHash, current, await readOverlaps(scope));
}

/** All the project's sources, oldest first, each with its latest harmonization for the target and its standing. */
export const readSources = (scope: ProjectScope, target: Target) =>
  kept(scope, `sources ${target.id} ${target.substanceHash}`, () => readAll(scope, target));

export type Source = Awaited<ReturnType<typeof readSources>>[number];

/** What the source counts twice, whether that blocks it or a later one. `otherId` is the other party's. */
export async function readDoubleCounts(scope: ProjectScope, target: Target, sourceId: string) {
  return (await readSources(scope, target)).flatMap(({ id, doubleCounts }) =>
    id === sourceId
      ? doubleCounts
      : doubleCounts
          .filter(({ otherId }) => otherId === sourceId)
          .map((count) => ({ ...count, otherId: id })),
  );
}

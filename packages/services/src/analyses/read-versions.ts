import type { DraftFields } from "@priorwork/domain/plan";
import type { Result } from "@priorwork/stats/schema";
import type { Cut } from "../cuts/read-cuts";
import { type ProjectScope, unpack } from "../use-case";
import type { VersionContent } from "./version-content";

const author = { select: { name: true } };

/** Newest first, without their content. */
export async function listVersions({ tx, projectId }: ProjectScope, targetId: string) {
  const versions = await tx.version.findMany({
    where: { targetId, analysis: { target: { projectId } } },
    orderBy: { number: "desc" },
    select: { number: true, note: true, hash: true, createdAt: true, author },
  });
  return versions.map((version) => ({ ...version, author: version.author.name }));
}

/** The latest one when no number is given. */
export async function readVersion({ tx, projectId }: ProjectScope, targetId: string, number?: number) {
  const row = await tx.version.findFirst({
    where: { targetId, number, analysis: { target: { projectId } } },
    orderBy: { number: "desc" },
    include: { author },
  });
  if (!row) return null;
  const { id, note, hash, createdAt } = row;
  const [fields, pinned] = [unpack<DraftFields>(row.draft), unpack<VersionContent>(row.content)];
  return { id, number: row.number, note, hash, createdAt, author: row.author.name, fields, ...pinned };
}

export type Version = NonNullable<Awaited<ReturnType<typeof readVersion>>>;

/** The runs on no outcomes, or on those that `readCuts` gave this reader: latest cut and revision first. */
export async function readRuns({ tx }: ProjectScope, version: Version, cuts: Cut[]) {
  const data = cuts.toReversed().flatMap(({ id, name, sealed, revisions }) =>
    revisions.map((revision, index) => ({
      cutRevisionId: revision.id,
      cut: { id, name, sealed, revision: revision.number, superseded: index > 0 },
      current: revision.outcomes[version.target.id]?.current ?? null,
    })),
  );
  const runs = await tx.run.findMany({
    where: {
      versionId: version.id,
      OR: [
        { cutRevisionId: null },
        { cutRevisionId: { in: data.map(({ cutRevisionId }) => cutRevisionId) } },
      ],
    },
    include: { author },
  });
  return [...data, { cutRevisionId: null, cut: null, current: null }].flatMap(
    ({ cutRevisionId, cut, current }) =>
      runs
        .filter((run) => run.cutRevisionId === cutRevisionId)
        .map(({ id, engineVersion, hash, createdAt, author, content }) => {
          const { result } = unpack<{ result: Result }>(content);
          return { id, cut, current, result, engineVersion, hash, createdAt, author: author.name };
        }),
  );
}

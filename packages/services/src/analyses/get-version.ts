import { labelsOf } from "@priorwork/domain/labels";
import { inVersion } from "@priorwork/domain/records";
import { type Cut, outcomesFor, readCuts } from "../cuts/read-cuts";
import { readLabels } from "../review/read-labels";
import { readPendingRuns, readRuns, type RunCut } from "../runs/read-runs";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { found, member, permissionsIn, type ProjectScope, query } from "../use-case";
import { listVersions, readVersion, type Version } from "./read-versions";
import { isOutdated } from "./version-content";

/** Of a run on a cut that is sealed to them, the team learns only that it was asked for. */
async function readSealedLooks({ tx }: ProjectScope, version: Version, cuts: Cut[]) {
  const sealedIds = cuts.filter(({ readable }) => !readable).map(({ id }) => id);
  if (sealedIds.length === 0) return [];
  const looks = await tx.runRequest.findMany({
    where: { versionId: version.id, cutRevision: { cutId: { in: sealedIds } } },
    orderBy: { createdAt: "asc" },
    select: {
      createdAt: true,
      author: { select: { name: true } },
      cutRevision: { select: { cut: { select: { name: true } } } },
    },
  });
  return looks.map(({ createdAt, author, cutRevision }) => ({
    createdAt,
    author: author.name,
    cutName: cutRevision?.cut.name ?? "",
  }));
}

/** The cuts that this reader could run the version on, and nobody yet has. */
export function cutsAwaitingRun(version: Version, cuts: Cut[], runs: { cut: RunCut | null }[]) {
  return cuts
    .filter((cut) => outcomesFor(cut, version.target).revision)
    .filter(({ id }) => !runs.some(({ cut }) => cut?.id === id && !cut.superseded))
    .map(({ id, name, sealed }) => ({ id, name, sealed }));
}

export const getVersion = query({
  input: inVersion,
  allow: member("read"),
  async run(scope, { targetId, number }) {
    const version = found(await readVersion(scope, targetId, number), "version");
    const target = await findTarget(scope, targetId);
    const cuts = await readCuts(scope);
    const labels = await readLabels(scope);
    const runs = await readRuns(scope, version, cuts, labels);
    const pendingRuns = await readPendingRuns(scope, version, cuts);
    return {
      ...version,
      ...labelsOf(labels, targetId, number),
      inForce: labels.targets[targetId]?.inForce ?? null,
      context: planContextOf(version.target, version.sources),
      isOutdated: isOutdated(version, target, await readSources(scope, target)),
      runs,
      pendingRuns,
      sealedLooks: await readSealedLooks(scope, version, cuts),
      runnableCuts: cutsAwaitingRun(version, cuts, [...runs, ...pendingRuns]),
      versions: await listVersions(scope, targetId),
      permissions: permissionsIn(scope),
    };
  },
});

// Runs and their jobs are reached only through the revisions that `readCuts` gave the reader, which keeps the seal.
import type { Job, Transaction } from "@priorwork/db";
import { labelsOf, type ProjectLabels } from "@priorwork/domain/labels";
import type { ComputedRun } from "@priorwork/domain/runs";
import type { RunSummary } from "@priorwork/domain/scenarios";
import type { Cut, CutContent } from "../cuts/read-cuts";
import { kept, type ProjectScope, unpack } from "../use-case";
import { runSlot } from "./run-job";

export type RunCut = { id: string; name: string; sealed: boolean; revision: number; superseded: boolean };

type Place = { cutRevisionId: string | null; cut: RunCut | null; outcomes: CutContent["outcomes"] };
type OfTarget = { id: string; number: number; target: { id: string } };

/** Latest cut and revision first, and no cut last. */
const placesIn = (cuts: Cut[]): Place[] => [
  ...cuts.toReversed().flatMap(({ id, name, sealed, revisions }) =>
    revisions.map((revision, index) => ({
      cutRevisionId: revision.id,
      cut: { id, name, sealed, revision: revision.number, superseded: index > 0 },
      outcomes: revision.outcomes,
    })),
  ),
  { cutRevisionId: null, cut: null, outcomes: {} },
];

type Readable = { OR: [{ cutRevisionId: null }, { cutRevisionId: { in: string[] } }] };

/** The rows that `find` gives among those that the reader may see, each with the data that it is of. */
export async function onReadable<Row extends { cutRevisionId: string | null }>(
  cuts: Cut[],
  find: (readable: Readable) => Promise<Row[]>,
): Promise<(Row & Place)[]> {
  const places = placesIn(cuts);
  const ids = places.flatMap(({ cutRevisionId }) => cutRevisionId ?? []);
  const rows = await find({ OR: [{ cutRevisionId: null }, { cutRevisionId: { in: ids } }] });
  return places.flatMap((place) =>
    rows
      .filter(({ cutRevisionId }) => cutRevisionId === place.cutRevisionId)
      .map((row) => ({ ...row, ...place })),
  );
}

const author = { select: { name: true } };

const findRuns = ({ tx }: ProjectScope, versions: OfTarget[], cuts: Cut[]) =>
  onReadable(cuts, (readable) =>
    tx.run.findMany({
      where: { versionId: { in: versions.map(({ id }) => id) }, ...readable },
      include: { author },
    }),
  );

export function readRuns(scope: ProjectScope, version: OfTarget, cuts: Cut[], labels: ProjectLabels) {
  const read = async () => openRuns(await findRuns(scope, [version], cuts), version, labels);
  const places = placesIn(cuts);
  // A run on a sealed cut is stored with no event.
  if (places.some(({ cut }) => cut?.sealed)) return read();
  return kept(scope, `runs ${version.id} ${places.map(({ cutRevisionId }) => cutRevisionId).join()}`, read);
}

/** Each version with its runs, in one query. */
export async function readRunsOf<Version extends OfTarget>(
  scope: ProjectScope,
  versions: Version[],
  cuts: Cut[],
  labels: ProjectLabels,
) {
  const all = await findRuns(scope, versions, cuts);
  return versions.map((version) => ({
    version,
    runs: openRuns(
      all.filter(({ versionId }) => versionId === version.id),
      version,
      labels,
    ),
  }));
}

function openRuns(runs: Awaited<ReturnType<typeof findRuns>>, version: OfTarget, labels: ProjectLabels) {
  return runs.map(({ id, cut, outcomes, engineVersion, hash, createdAt, ...run }) => {
    const {
      result,
      design,
      weights,
      passed,
      curves: tippingCurves = [],
    } = unpack<Pick<ComputedRun, "result"> & Partial<ComputedRun>>(run.content);
    const current = outcomes[version.target.id]?.current ?? null;
    const summary = unpack<RunSummary>(run.summary);
    const first = runs.findLast((other) => other.cut?.id === cut?.id);
    return {
      id,
      cut,
      labels: labelsOf(labels, version.target.id, version.number, cut),
      /** On a corrected cut, the version's first result on it. */
      firstRunId: first && first.id !== id ? first.id : null,
      current,
      result,
      summary,
      tippingCurves,
      design,
      weights,
      passed,
      engineVersion,
      hash,
      createdAt,
      author: run.author.name,
    };
  });
}

/** In one query, and without curves. */
export async function readRunSummaries({ tx }: ProjectScope, versionIds: string[], cuts: Cut[]) {
  const runs = await onReadable(cuts, (readable) =>
    tx.run.findMany({
      where: { versionId: { in: versionIds }, ...readable },
      select: { id: true, versionId: true, cutRevisionId: true, engineVersion: true, summary: true },
    }),
  );
  return runs.map((run) => ({ ...run, summary: unpack<RunSummary>(run.summary) }));
}

type Progress = Pick<Job, "progress" | "message"> & { state: "queued" | "running" | "failed" | "cancelled" };

/** Of a request that has no run. Cancelling deletes the job, and storing the run does too. */
export async function readRunProgress(tx: Transaction, runId: string): Promise<Progress> {
  const select = { state: true, progress: true, message: true };
  const job = await tx.job.findUnique({ where: { slot: runSlot(runId) }, select });
  if (!job || job.state === "done") return { state: "cancelled", progress: 0, message: null };
  return { ...job, state: job.state };
}

/** The runs that were asked for and have no result, except those that stopped on outcomes since corrected. */
export async function readPendingRuns({ tx }: ProjectScope, version: OfTarget, cuts: Cut[]) {
  const requests = await onReadable(cuts, (readable) =>
    tx.runRequest.findMany({ where: { versionId: version.id, run: null, ...readable }, include: { author } }),
  );
  const pending = [];
  for (const { id, cut, outcomes, createdAt, author } of requests) {
    const progress = await readRunProgress(tx, id);
    if (cut?.superseded && (progress.state === "failed" || progress.state === "cancelled")) continue;
    const current = outcomes[version.target.id]?.current ?? null;
    pending.push({ id, cut, current, createdAt, author: author.name, ...progress });
  }
  return pending;
}

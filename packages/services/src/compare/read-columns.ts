import {
  chooseCuts,
  type Column,
  type ColumnCut,
  columnKey,
  columnName,
  cutKey,
  MOST_COLUMNS,
  PRIOR_ONLY,
} from "@priorwork/domain/compare";
import type { RunSummary } from "@priorwork/domain/scenarios";
import type { VersionContent } from "../analyses/version-content";
import { type Cut, outcomesFor } from "../cuts/read-cuts";
import { readPendingRuns, readRunSummaries } from "../runs/read-runs";
import { planContextOf } from "../sources/read-sources";
import { type ProjectScope, unpack } from "../use-case";

async function readPinned({ tx, projectId }: ProjectScope, targetId: string, numbers: number[]) {
  const rows = await tx.version.findMany({
    where: { targetId, number: { in: numbers }, analysis: { target: { projectId } } },
    orderBy: { number: "asc" },
    select: { id: true, number: true, content: true },
  });
  return rows.map(({ content, ...row }) => ({ ...row, ...unpack<VersionContent>(content) }));
}

/** Each revision of each cut that the reader may see, oldest first. A sealed cut comes with none. */
const revisionsOf = (cuts: Cut[]) =>
  cuts.flatMap((whole) =>
    whole.revisions.toReversed().map((revision) => {
      const { id, name, sealed, revisions } = whole;
      const cut: ColumnCut = {
        id,
        name,
        sealed,
        revision: revision.number,
        superseded: revision !== revisions[0],
      };
      return { key: cutKey(cut), cut, whole, revision };
    }),
  );

/** A prior is the same in every run of its version, so any that the reader may see gives it. */
const priorsIn = ({ outcomes }: RunSummary): RunSummary => ({
  tipping: [],
  outcomes: outcomes.map((outcome) =>
    outcome.status === "done"
      ? { ...outcome, figures: { prior: outcome.figures.prior, ess: outcome.figures.ess, warnings: [] } }
      : outcome,
  ),
});

/** The chosen versions on the chosen cuts, ordered by cut and then by version, and why any pairing is left out. */
export async function readColumns(
  scope: ProjectScope,
  targetId: string,
  cuts: Cut[],
  asked: { versions: number[]; cuts: string[] },
) {
  const pinned = await readPinned(scope, targetId, asked.versions);
  const runs = await readRunSummaries(
    scope,
    pinned.map(({ id }) => id),
    cuts,
  );
  const runsOf = (versionId: string) => runs.filter((run) => run.versionId === versionId);
  const open = revisionsOf(cuts).filter(({ revision }) => revision.outcomes[targetId]);
  const ranOn = pinned.map(({ id }) => runsOf(id).map(({ cut }) => cutKey(cut)));
  const keys = chooseCuts(
    open.map(({ key }) => key),
    ranOn,
    asked.cuts,
  ).slice(-MOST_COLUMNS);
  const versions = pinned.slice(-Math.floor(MOST_COLUMNS / keys.length));

  const columns: Column[] = [];
  const leftOut: string[] = [];
  for (const key of keys) {
    const data = open.find((candidate) => candidate.key === key);
    for (const { id, number, target, sources, plan } of versions) {
      const own = runsOf(id).find(({ cut }) => cutKey(cut) === key);
      const run = own ?? (key === PRIOR_ONLY ? runsOf(id)[0] : undefined);
      const column: Column = {
        key: columnKey(number, key),
        version: number,
        cut: data?.cut ?? null,
        current: data?.revision.outcomes[targetId]?.current ?? null,
        target: target.definition,
        plan,
        context: planContextOf(target, sources),
        run: run && { id: run.id, summary: own ? run.summary : priorsIn(run.summary) },
      };
      const reason = data?.cut.superseded
        ? "It was not run before the cut was corrected."
        : data && outcomesFor(data.whole, target).reason;
      if (reason && !run) leftOut.push(`${columnName(column)}: ${reason}`);
      else columns.push(column);
    }
  }
  const pendingRuns = [];
  for (const version of versions) {
    const lacking = columns.filter((column) => column.version === version.number && !column.run);
    for (const run of lacking.length > 0 ? await readPendingRuns(scope, version, cuts) : []) {
      const column = lacking.find(({ cut }) => cutKey(cut) === cutKey(run.cut));
      if (column) pendingRuns.push({ key: column.key, name: columnName(column), run });
    }
  }
  return { columns, pendingRuns, leftOut, open, cuts: keys, versions: versions.map(({ number }) => number) };
}

import {
  choosePair,
  chooseVersions,
  type Column,
  columnName,
  compareInput,
  cutKey,
  cutName,
  figuresIn,
  type Gauge,
  type Matrix,
  matricesOf,
  MOST_COLUMNS,
  PRIOR_ONLY,
  recordChanges,
  whyApart,
} from "@priorwork/domain/compare";
import { labelsOf } from "@priorwork/domain/labels";
import { sharingPriors } from "@priorwork/stats";
import { LRUCache } from "lru-cache";
import { readVersion, type Version } from "../analyses/read-versions";
import { type Cut, readCuts } from "../cuts/read-cuts";
import { readLabels } from "../review/read-labels";
import { readRuns } from "../runs/read-runs";
import { findTarget } from "../targets/read-targets";
import { found, member, permissionsIn, type ProjectScope, query } from "../use-case";
import { explainPair, type PairEnd } from "./explain-pair";
import { readColumns } from "./read-columns";

/** The sources whose harmonization was revised between two versions, used or not. */
const revisedSources = (earlier: Version, later: Version) =>
  later.sources.flatMap(({ id, name, harmonization: now }) => {
    const was = earlier.sources.find((source) => source.id === id)?.harmonization;
    return was && now && was.hash !== now.hash ? { id, name, was, now } : [];
  });

/** By the runs, which never change. A reader has those only if they may see them. */
const explanations = new LRUCache<string, ReturnType<typeof explainPair>>({ max: 200 });

type End = { column: Column; version: Version };

async function withResult(scope: ProjectScope, { column, version }: End, cuts: Cut[]): Promise<PairEnd> {
  const runs = await readRuns(scope, version, cuts, await readLabels(scope));
  // A prior's column may stand on a run with outcomes, whose result is not its own.
  const own = runs.find(({ cut }) => cutKey(cut) === cutKey(column.cut));
  return { column, fields: version.fields, primary: own?.result };
}

async function keptExplanation(
  scope: ProjectScope,
  cuts: Cut[],
  ends: [End, End],
  scenario: string,
  gauge: Gauge,
) {
  const key = JSON.stringify([
    ends.map(({ column }) => [column.key, column.cut, column.run?.id]),
    scenario,
    gauge,
  ]);
  const known = explanations.get(key);
  if (known) return known;
  const [earlier, later] = [await withResult(scope, ends[0], cuts), await withResult(scope, ends[1], cuts)];
  const explanation = sharingPriors(() => explainPair(earlier, later, scenario, gauge));
  explanations.set(key, explanation);
  return explanation;
}

/** `matrix` holds the later column. */
async function readPair(
  scope: ProjectScope,
  targetId: string,
  cuts: Cut[],
  [from, to]: [Column, Column],
  matrix: Matrix,
  asked?: string,
) {
  const pair = { from: from.key, to: to.key, apart: whyApart(from, to) };
  if (pair.apart.length > 0) return { ...pair, explanation: null };

  const earlier = found(await readVersion(scope, targetId, from.version), "version");
  const later = found(await readVersion(scope, targetId, to.version), "version");
  const scenarios = matrix.rows
    .filter(({ id }) => figuresIn(from, id) && figuresIn(to, id))
    .map(({ id, name }) => ({ id, name }));
  const scenario = (scenarios.find(({ id }) => id === asked) ?? scenarios[0])?.id;
  if (!scenario) return { ...pair, explanation: null };
  const ends: [End, End] = [
    { column: from, version: earlier },
    { column: to, version: later },
  ];
  return {
    ...pair,
    explanation: {
      scenarios,
      scenario,
      ...(await keptExplanation(scope, cuts, ends, scenario, matrix.gauge)),
      saved: earlier.id === later.id ? null : { by: later.author, at: later.createdAt, note: later.note },
      record: recordChanges(earlier, later),
      revisedSources: revisedSources(earlier, later),
    },
  };
}

/** Scenarios by versions and data cuts, and an account of the difference between two of those columns. */
export const getComparison = query({
  input: compareInput,
  allow: member("read"),
  async run(scope, { targetId, ...asked }) {
    await findTarget(scope, targetId);
    const labels = await readLabels(scope);
    const inForce = labels.targets[targetId]?.inForce ?? null;
    const saved = await scope.tx.version.findMany({
      where: { targetId },
      orderBy: { number: "asc" },
      select: { number: true, note: true },
    });
    const cuts = await readCuts(scope);
    const wanted = chooseVersions(
      saved.map(({ number }) => number),
      asked.versions,
      inForce,
    );
    const chosen = await readColumns(scope, targetId, cuts, {
      versions: wanted.slice(-MOST_COLUMNS),
      cuts: asked.cuts,
    });
    const columns = chosen.columns.map((column) => ({ ...column, isPlan: column.version === inForce }));

    const pair = choosePair(columns, asked);
    const reference = pair?.[1] ?? columns.at(-1);
    const matrices = reference ? matricesOf(columns, reference) : [];
    return {
      versions: saved.map(({ number, note }) => ({ number, note, chosen: chosen.versions.includes(number) })),
      inForce,
      cuts: [{ key: PRIOR_ONLY, cut: null }, ...chosen.open].map(({ key, cut }) => ({
        key,
        name: cutName(cut),
        chosen: chosen.cuts.includes(key),
      })),
      sealedCuts: cuts.filter(({ readable }) => !readable).map(({ name }) => name),
      isTrimmed: chosen.versions.length < wanted.length,
      leftOut: chosen.leftOut,
      pendingRuns: chosen.pendingRuns,
      results: columns
        .filter(({ run }) => run)
        .map((column) => ({ key: column.key, name: columnName(column) })),
      matrices,
      columnLabels: Object.fromEntries(
        columns.map(({ key, version, cut }) => [key, labelsOf(labels, targetId, version, cut)]),
      ),
      pair:
        pair && matrices[0] ? await readPair(scope, targetId, cuts, pair, matrices[0], asked.scenario) : null,
      permissions: permissionsIn(scope),
    };
  },
});

import { logTriesInput } from "@priorwork/domain/records";
import { analysesOf } from "@priorwork/domain/scenarios";
import { readVersion } from "../analyses/read-versions";
import { soundPlanOf } from "../projects/read-post-hoc";
import { readLabels } from "../review/read-labels";
import { findTarget, type Target } from "../targets/read-targets";
import {
  command,
  forbidden,
  found,
  invalidField,
  member,
  pack,
  type ProjectScope,
  unchanged,
} from "../use-case";
import { readUnblinding } from "./blinding";
import { type CutState, outcomesFor, readCuts, readCutStates } from "./read-cuts";
import { doneOn } from "./sealed-work";

const LONGEST_SETTINGS = 50_000;

/** Keeps each of these settings once. If any is new, it gives the outcome of the use case, with its `result`. */
export async function keepTries<Result>(
  scope: ProjectScope,
  target: Pick<Target, "id" | "definition">,
  cut: CutState,
  analyses: object[],
  result: Result,
) {
  const [targetId, cutId] = [target.id, cut.id];
  const rows = analyses.map((settings) => ({
    targetId,
    cutId,
    authorId: scope.actor.id,
    ...pack(settings),
  }));
  if (rows.some(({ content }) => content.length > LONGEST_SETTINGS)) {
    throw invalidField("analyses", "These are too long to be an analysis's settings.");
  }
  const { count } = await scope.tx.previewTry.createMany({ data: rows, skipDuplicates: true });
  if (count === 0) return undefined;
  const about = { targetId, target: target.definition.name, cutId, cut: cut.name };
  return doneOn(scope, cut, result, { type: "preview.tried", ...about, count });
}

/** Hears from a page of the analyses that it has previewed on a cut's outcomes. Each is kept once. */
export const logTries = command({
  input: logTriesInput,
  allow: member("read"),
  async run(scope, { targetId, cutId, analyses }) {
    const target = await findTarget(scope, targetId);
    const cut = found((await readCuts(scope, cutId))[0], "data cut");
    const { reason } = outcomesFor(cut, target);
    if (reason) throw cut.readable ? invalidField("cutId", reason) : forbidden(reason);
    return (await keepTries(scope, target, cut, analyses, undefined)) ?? unchanged(undefined);
  },
});

/** The editor opens on the locked plan, so looking at that after unblinding is no further analysis. */
async function looksAtPlan(scope: ProjectScope, targetId: string) {
  const number = soundPlanOf(await readLabels(scope), targetId);
  const version = number ? await readVersion(scope, targetId, number) : null;
  const unblinding = version && (await readUnblinding(scope));
  if (!version || !unblinding) return [];
  const hashes = analysesOf(version.plan).map(
    ({ model, sourceIds, choices = [] }) => pack({ model, sourceIds, choices }).hash,
  );
  return [{ hash: { in: hashes }, createdAt: { gte: unblinding.at } }];
}

/** At least this many different settings were previewed on the outcomes that the reader may see. */
export async function countTries(scope: ProjectScope, targetId: string): Promise<number> {
  const readable = (await readCutStates(scope)).filter(({ readable }) => readable).map(({ id }) => id);
  if (readable.length === 0) return 0;
  const where = { targetId, cutId: { in: readable }, NOT: await looksAtPlan(scope, targetId) };
  return (await scope.tx.previewTry.groupBy({ by: ["hash"], where })).length;
}

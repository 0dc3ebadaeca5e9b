import { type BaselineSummary, type Code, codeKey } from "@priorwork/data/steps";
import { COVARIATE_TYPES } from "@priorwork/domain/cohorts";
import { inTarget } from "@priorwork/domain/records";
import { readPassedBaseline } from "../cuts/passed-baseline";
import { readCuts } from "../cuts/read-cuts";
import { readTypedBaseline } from "../projects/set-baseline";
import { readSources } from "../sources/read-sources";
import { findTarget, type Target } from "../targets/read-targets";
import { member, type ProjectScope, query } from "../use-case";
import { readPlannedCovariates, readUnpassed } from "./planned";

type Named = Pick<BaselineSummary, "name" | "kind"> & { categories: Code[] };

/** Those that the team has given for the current trial or for any source, as it first spelled them, and then `more`. */
export async function readCharacteristics(
  scope: ProjectScope,
  target: Target,
  more: BaselineSummary[] = [],
): Promise<Named[]> {
  const typed = (await readTypedBaseline(scope))?.baseline ?? [];
  const sources = await readSources(scope, target);
  const named = new Map<string, Named>();
  for (const summary of [
    ...typed,
    ...sources.flatMap(({ harmonization }) => harmonization?.baseline ?? []),
    ...more,
  ]) {
    const { name, kind } = summary;
    const known = named.get(name.toLowerCase()) ?? { name, kind, categories: [] };
    for (const { value } of summary.kind === "shares" ? summary.shares : []) {
      if (!known.categories.some((other) => codeKey(other) === codeKey(value))) known.categories.push(value);
    }
    named.set(name.toLowerCase(), known);
  }
  return [...named.values()];
}

/** What a plan can adjust for, and which of it each cut's custodian has passed on. */
export const listCovariates = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    const target = await findTarget(scope, targetId);
    const all = await readCuts(scope);
    const recorded = all.flatMap(({ revisions }) => revisions[0]?.outcomes[targetId]?.baseline ?? []);
    const cuts = [];
    for (const { id, name, sealed } of all)
      cuts.push({
        id,
        name,
        sealed,
        passed: (await readPassedBaseline(scope, id)).map((summary) => summary.name),
        unpassed: sealed ? await readUnpassed(scope, targetId, id) : [],
      });
    const named = await readCharacteristics(scope, target, recorded);
    return {
      characteristics: named.map(({ name, kind, categories }) => ({
        name,
        type: COVARIATE_TYPES[kind],
        categories,
      })),
      planned: (await readPlannedCovariates(scope, targetId)).map(({ column }) => column),
      cuts,
    };
  },
});

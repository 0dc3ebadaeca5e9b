import type { Transaction } from "@priorwork/db";
import { type PlanContext, toAnalysis } from "@priorwork/domain/plan";
import { saveVersionInput } from "@priorwork/domain/records";
import { reasonOf } from "@priorwork/domain/runs";
import { compileVersion } from "@priorwork/domain/scenarios";
import { fit } from "@priorwork/stats";
import { readRunData, requestRun } from "../runs/request-run";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { demandRows } from "../tasks/cohorts";
import type { RunOrder } from "../tasks/run";
import { command, doneIfAny, type Entry, invalid, invalidField, member, pack } from "../use-case";
import { packDraft } from "./pack-draft";
import { demandContextAsSeen, markSeen } from "./seen-sources";
import { pin, type VersionContent } from "./version-content";

/** A version is permanent, so one whose primary analysis the engine refuses is not made. */
function demandComputable(
  { plan }: VersionContent,
  context: PlanContext,
  { current, cohorts }: Pick<RunOrder, "current" | "cohorts"> = {},
): void {
  const { regression } = plan.model;
  try {
    if (regression && cohorts) demandRows(regression, cohorts.current);
    // Only the worker has the rows for a model with covariates.
    fit(toAnalysis(plan, context, (!regression && current) || undefined));
  } catch (error) {
    throw invalidField("", `The result cannot be computed. ${reasonOf(error)}`);
  }
}

/** Gives each scenario one row for all the versions that hold it, and one for this version. */
async function pinScenarios(
  tx: Transaction,
  versionId: string,
  { target, plan }: VersionContent,
): Promise<void> {
  const keys = plan.scenarios.map(({ id }) => id);
  await tx.scenario.createMany({
    data: keys.map((key) => ({ targetId: target.id, key })),
    skipDuplicates: true,
  });
  const identities = await tx.scenario.findMany({ where: { targetId: target.id, key: { in: keys } } });
  await tx.versionScenario.createMany({
    data: identities.map(({ id: scenarioId, key }) => ({
      versionId,
      scenarioId,
      ...pack(plan.scenarios[keys.indexOf(key)]),
    })),
  });
}

/** When the content is that of the latest version, `created` is false and only a missing run is asked for. */
export const saveVersion = command({
  input: saveVersionInput,
  allow: member("edit"),
  async run(scope, { projectId, targetId, fields, note, contextHash, cutId }) {
    const { tx, actor } = scope;
    const target = await findTarget(scope, targetId);
    const draft = packDraft(fields);
    const sources = await readSources(scope, target);
    const context = planContextOf(target, sources);
    demandContextAsSeen(context, contextHash);
    const { plan, problems } = compileVersion(fields, context);
    if (!plan) throw invalid(problems);

    const { selectionCriteria } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    const pinned = pin(target, selectionCriteria, sources, plan);
    const data = cutId ? await readRunData(scope, pinned, cutId) : undefined;
    const stored = pack(pinned);
    const select = { id: true, number: true, hash: true };
    let version = await tx.version.findFirst({ where: { targetId }, orderBy: { number: "desc" }, select });
    const events: Entry[] = [];
    if (version?.hash !== stored.hash) {
      demandComputable(pinned, context, data);
      const number = (version?.number ?? 0) + 1;
      const criteria = (plan.model.success ?? []).map((criterion, position) => ({ position, ...criterion }));
      version = await tx.version.create({
        data: {
          targetId,
          number,
          note,
          draft,
          ...stored,
          authorId: actor.id,
          successCriteria: { create: criteria },
        },
        select,
      });
      await pinScenarios(tx, version.id, pinned);
      events.push({
        type: "version.saved",
        targetId,
        target: target.definition.name,
        version: number,
        hash: stored.hash,
        note,
      });
    }
    await markSeen(scope, targetId, context);
    const { runId, requested } = await requestRun(scope, { ...version, ...pinned }, data);
    return doneIfAny({ number: version.number, created: events.length > 0, runId }, [
      ...events,
      ...requested,
    ]);
  },
});

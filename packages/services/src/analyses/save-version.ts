import type { AuditEvent } from "@priorwork/domain/audit";
import { compilePlan, type Plan } from "@priorwork/domain/plan";
import { saveVersionInput } from "@priorwork/domain/records";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { command, doneIfAny, invalid, member, pack, type ProjectScope } from "../use-case";
import { packDraft } from "./pack-draft";
import { storeRun } from "./store-run";
import { pin } from "./version-content";

async function storeParts(
  { tx }: ProjectScope,
  targetId: string,
  versionId: string,
  { model, scenarios }: Plan,
) {
  await tx.successCriterion.createMany({
    data: (model.success ?? []).map((criterion, position) => ({ versionId, position, ...criterion })),
  });
  for (const scenario of scenarios) {
    const identity = { targetId, key: scenario.id };
    await tx.versionScenario.create({
      data: {
        ...pack(scenario),
        version: { connect: { id: versionId } },
        scenario: { connectOrCreate: { where: { targetId_key: identity }, create: identity } },
      },
    });
  }
}

/** When the content is that of the latest version, `created` is false and only a missing run is added. */
export const saveVersion = command({
  input: saveVersionInput,
  allow: member("edit"),
  async run(scope, { projectId, targetId, fields, note, cutId }) {
    const { tx, actor } = scope;
    const target = await findTarget(scope, targetId);
    const draft = packDraft(fields);
    const sources = await readSources(scope, target);
    const { plan, problems } = compilePlan(fields, planContextOf(target, sources));
    if (!plan) throw invalid(problems);

    const { selectionCriteria } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    const pinned = pin(target, selectionCriteria, sources, plan);
    const stored = pack(pinned);
    const select = { id: true, number: true, hash: true };
    let version = await tx.version.findFirst({ where: { targetId }, orderBy: { number: "desc" }, select });
    const events: AuditEvent[] = [];
    if (version?.hash !== stored.hash) {
      const number = (version?.number ?? 0) + 1;
      version = await tx.version.create({
        data: { targetId, number, note, draft, ...stored, authorId: actor.id },
        select,
      });
      await storeParts(scope, targetId, version.id, plan);
      events.push({
        type: "version.saved",
        targetId,
        target: target.definition.name,
        version: number,
        hash: stored.hash,
        note,
      });
    }
    const run = await storeRun(scope, { ...version, ...pinned }, cutId);
    return doneIfAny({ number: version.number, created: events.length > 0, runId: run.runId }, [
      ...events,
      ...run.events,
    ]);
  },
});

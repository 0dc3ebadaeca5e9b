import type { AuditEvent } from "@priorwork/domain/audit";
import { compilePlan } from "@priorwork/domain/plan";
import { saveVersionInput } from "@priorwork/domain/records";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { command, doneIfAny, invalid, member, pack } from "../use-case";
import { packDraft } from "./pack-draft";
import { demandContextAsSeen, markSeen } from "./seen-sources";
import { storeRun } from "./store-run";
import { pin } from "./version-content";

/** When the content is that of the latest version, `created` is false and only a missing run is added. */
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
    const { plan, problems } = compilePlan(fields, context);
    if (!plan) throw invalid(problems);

    const { selectionCriteria } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
    const pinned = pin(target, selectionCriteria, sources, plan);
    const stored = pack(pinned);
    const select = { id: true, number: true, hash: true };
    let version = await tx.version.findFirst({ where: { targetId }, orderBy: { number: "desc" }, select });
    const events: AuditEvent[] = [];
    if (version?.hash !== stored.hash) {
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
    const run = await storeRun(scope, { ...version, ...pinned }, cutId);
    return doneIfAny({ number: version.number, created: events.length > 0, runId: run.runId }, [
      ...events,
      ...run.events,
    ]);
  },
});

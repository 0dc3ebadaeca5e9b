import { nameDraftField } from "@priorwork/domain/audit";
import { applyPatch, type DraftFields, editsToTake } from "@priorwork/domain/plan";
import { saveDraftInput } from "@priorwork/domain/records";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { asAccount, command, done, member, unchanged, unpack } from "../use-case";
import { packDraft } from "./pack-draft";
import { markSeen } from "./seen-sources";

/** Answers with the merged draft, which includes what others have typed. Their text is never overwritten unseen. */
export const saveDraft = command({
  input: saveDraftInput,
  allow: asAccount(member("edit")),
  async run(scope, { targetId, patch: typed, over }) {
    const { tx, now } = scope;
    const target = await findTarget(scope, targetId);
    const stored = await tx.analysis.findUniqueOrThrow({ where: { targetId } });
    const before = unpack<DraftFields>(stored.draft);
    const patch = editsToTake(before, typed, over);
    if (Object.keys(patch).length === 0)
      return unchanged({ fields: before, revision: stored.draftRevision, savedAt: stored.draftSavedAt });

    const fields = applyPatch(before, patch);
    const revision = stored.draftRevision + 1;
    await tx.analysis.update({
      where: { targetId },
      data: { draft: packDraft(fields), draftRevision: revision, draftSavedAt: now },
      select: { targetId: true },
    });
    if (stored.seenSources === null) {
      await markSeen(scope, targetId, planContextOf(target, await readSources(scope, target)));
    }
    const sources = await tx.source.findMany({
      where: { projectId: scope.projectId },
      select: { id: true, name: true },
    });
    const named = { ...before, ...fields };
    const changes = Object.entries(patch).map(([field, to]) => ({
      ...nameDraftField(field, named, sources),
      from: before[field] ?? null,
      to,
    }));
    return done(
      { fields, revision, savedAt: now },
      { type: "draft.edited", targetId, target: target.definition.name, changes },
    );
  },
});

import type { DraftFields } from "@priorwork/domain/plan";
import { inTarget } from "@priorwork/domain/records";
import { readUnblinding } from "../cuts/blinding";
import { sharedWithCuts } from "../cuts/materials";
import { type Outcomes, outcomesFor, readCuts } from "../cuts/read-cuts";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { hashOf, member, permissionsIn, query, unpack } from "../use-case";
import { readOverlaps } from "../worksheets/participants";
import { listVersions } from "./read-versions";
import { dataChanges } from "./seen-sources";

export const getEditor = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    const target = await findTarget(scope, targetId);
    const sources = await readSources(scope, target);
    const { draft, draftRevision, draftSavedAt, seenSources } = await scope.tx.analysis.findUniqueOrThrow({
      where: { targetId },
    });
    const context = planContextOf(target, sources);
    const usable = sources.filter(({ standing }) => standing.status === "usable");
    const overlaps = await readOverlaps(scope);
    const cuts = (await readCuts(scope)).map((cut) => {
      const [twice] = sharedWithCuts(usable, [cut], overlaps);
      const outcomes: Outcomes = twice ? { reason: twice.reason } : outcomesFor(cut, target);
      return { cut, ...outcomes };
    });
    return {
      target,
      draft: { fields: unpack<DraftFields>(draft), revision: draftRevision, savedAt: draftSavedAt },
      context,
      contextHash: hashOf(context),
      dataChanges: dataChanges(seenSources, context),
      unusableSources: sources.flatMap(({ id, name, standing }) =>
        standing.status === "usable" ? [] : [{ id, name, ...standing }],
      ),
      /** Oldest first. */
      cuts: cuts.flatMap(({ cut: { id, name, kind, sealed }, revision, current }) =>
        revision ? [{ id, name, kind, sealed, revision: revision.number, current }] : [],
      ),
      unavailableCuts: cuts.flatMap(({ cut: { id, name }, reason }) =>
        reason ? [{ id, name, reason }] : [],
      ),
      versions: await listVersions(scope, targetId),
      unblinding: await readUnblinding(scope),
      role: scope.role,
      permissions: permissionsIn(scope),
      archived: scope.archived,
    };
  },
});

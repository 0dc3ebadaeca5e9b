import type { DraftFields } from "@priorwork/domain/plan";
import { inTarget } from "@priorwork/domain/records";
import { findTarget } from "../targets/read-targets";
import { member, query, unpack } from "../use-case";

/** The draft alone, which is all that an open editor needs when a colleague types. */
export const getDraft = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    await findTarget(scope, targetId);
    const { draft, draftRevision } = await scope.tx.analysis.findUniqueOrThrow({ where: { targetId } });
    return { fields: unpack<DraftFields>(draft), revision: draftRevision };
  },
});

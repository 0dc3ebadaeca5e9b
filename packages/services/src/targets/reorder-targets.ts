import type { AuditEvent } from "@priorwork/domain/audit";
import { id, inProject, MOST_TARGETS } from "@priorwork/domain/records";
import { z } from "zod";
import { command, conflict, doneIfAny, member } from "../use-case";
import { readTargets } from "./read-targets";

export const reorderTargets = command({
  input: inProject.extend({ targetIds: z.array(id).max(MOST_TARGETS) }),
  allow: member("edit"),
  async run(scope, { targetIds }) {
    const targets = await readTargets(scope);
    if (targetIds.length !== targets.length || !targets.every(({ id }) => targetIds.includes(id))) {
      throw conflict("The project's targets have changed. Reload the page and order them again.");
    }
    const events: AuditEvent[] = [];
    for (const { id, rank: from, definition } of targets) {
      const to = targetIds.indexOf(id) + 1;
      if (to === from) continue;
      await scope.tx.target.update({ where: { id }, data: { rank: to } });
      events.push({ type: "target.reranked", targetId: id, target: definition.name, from, to });
    }
    return doneIfAny(undefined, events);
  },
});

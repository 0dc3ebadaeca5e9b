import { inProject } from "@priorwork/domain/records";
import { readLabels } from "../review/read-labels";
import { kept, member, query } from "../use-case";
import { readProject } from "./get-project";
import { readProgress } from "./read-progress";

export const getOverview = query({
  input: inProject,
  allow: member("read"),
  async run(scope) {
    const { targets, ...project } = await readProject(scope);
    const labels = await readLabels(scope);
    const openThreads = await kept(scope, "open threads", () =>
      scope.tx.thread.count({ where: { projectId: scope.projectId, resolvedAt: null } }),
    );
    return {
      project,
      ...(await readProgress(scope, targets, labels)),
      timeline: labels.timeline,
      openThreads,
    };
  },
});

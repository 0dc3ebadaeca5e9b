import { z } from "zod";
import { readEvents } from "../audit/list-events";
import { type ProjectScope, query, signedIn } from "../use-case";
import { readProject } from "./get-project";
import { readProgress } from "./read-progress";

async function readCard(scope: ProjectScope) {
  const { id, name, description, registryNumber, role, unblinding, createdAt, targets } =
    await readProject(scope);
  const progress = await readProgress(scope, targets);
  const [lastEvent] = await readEvents(scope.tx, { chain: id }, 1);
  return {
    id,
    name,
    description,
    registryNumber,
    role,
    unblinding,
    targets: targets.length,
    versions: progress.targets.reduce((sum, { versions }) => sum + versions, 0),
    nextStep: progress.nextStep,
    lastActivityAt: lastEvent?.createdAt ?? createdAt,
  };
}

/** My projects, the most recently active first. */
export const getHome = query({
  input: z.void(),
  allow: signedIn,
  async run(scope) {
    const projects = [];
    for (const { projectId, role } of await scope.tx.membership.findMany({
      where: { userId: scope.actor.id },
    })) {
      projects.push(await readCard({ ...scope, projectId, role }));
    }
    return { projects: projects.toSorted((a, b) => b.lastActivityAt.getTime() - a.lastActivityAt.getTime()) };
  },
});

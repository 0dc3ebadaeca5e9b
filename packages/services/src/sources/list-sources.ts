import { inTarget } from "@priorwork/domain/records";
import { readFiles } from "../files/find-files";
import { findTarget } from "../targets/read-targets";
import { member, type ProjectScope, query } from "../use-case";
import { withEditedSteps } from "./changed-files";
import { readSources } from "./read-sources";
import { detailsHashOf } from "./save-source";

export async function describeSources(scope: ProjectScope, targetId: string) {
  const sources = await readSources(scope, await findTarget(scope, targetId));
  const files = await readFiles(scope.tx, { projectId: scope.projectId, sourceId: { not: null } });
  const usable = sources.flatMap(({ id, standing, harmonization }) =>
    standing.status === "usable" && harmonization?.records ? [[id, harmonization.records] as const] : [],
  );
  const edited = await withEditedSteps(scope.tx, targetId, new Map(usable));
  return sources.map((source) => ({
    ...source,
    /** It is usable as decided, but someone has since changed its steps. */
    stepsEdited: edited.has(source.id),
    detailsHash: detailsHashOf(source),
    files: files.filter(({ sourceId }) => sourceId === source.id),
  }));
}

export const listSources = query({
  input: inTarget,
  allow: member("read"),
  run: (scope, { targetId }) => describeSources(scope, targetId),
});

import { inProject } from "@priorwork/domain/records";
import { readUnblinding } from "../cuts/blinding";
import { readTargets } from "../targets/read-targets";
import { kept, member, permissionsIn, type ProjectScope, query } from "../use-case";

export const readProject = async (scope: ProjectScope) => ({
  ...(await kept(scope, "project", async () => ({
    ...(await scope.tx.project.findUniqueOrThrow({ where: { id: scope.projectId } })),
    unblinding: await readUnblinding(scope),
  }))),
  role: scope.role,
  permissions: permissionsIn(scope),
  targets: await readTargets(scope),
});

export const getProject = query({ input: inProject, allow: member("read"), run: readProject });

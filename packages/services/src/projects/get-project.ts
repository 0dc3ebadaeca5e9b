import { inProject } from "@priorwork/domain/records";
import { readUnblinding } from "../cuts/blinding";
import { readTargets } from "../targets/read-targets";
import { member, permissionsIn, type ProjectScope, query } from "../use-case";

export const readProject = async (scope: ProjectScope) => ({
  ...(await scope.tx.project.findUniqueOrThrow({ where: { id: scope.projectId } })),
  role: scope.role,
  permissions: permissionsIn(scope),
  unblinding: await readUnblinding(scope),
  targets: await readTargets(scope),
});

export const getProject = query({ input: inProject, allow: member("read"), run: readProject });

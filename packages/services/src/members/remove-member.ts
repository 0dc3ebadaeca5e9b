import { id, inProject } from "@priorwork/domain/records";
import { command, done, member, type ProjectScope } from "../use-case";
import { findMember, vacateRole } from "./vacate-role";

async function remove(scope: ProjectScope, userId: string) {
  const person = await findMember(scope, userId);
  const revocations = await vacateRole(scope, person);
  await scope.tx.membership.delete({ where: person.where });
  return done(
    undefined,
    { type: "member.removed", userId, name: person.name, role: person.role },
    ...revocations,
  );
}

export const removeMember = command({
  input: inProject.extend({ userId: id }),
  allow: member("manageMembers"),
  run: (scope, { userId }) => remove(scope, userId),
});

export const leaveProject = command({
  input: inProject,
  allow: member("read"),
  run: (scope) => remove(scope, scope.actor.id),
});

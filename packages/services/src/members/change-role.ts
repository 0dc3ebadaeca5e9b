import { changeRoleInput } from "@priorwork/domain/records";
import { roleWouldUnblind, unblind } from "../cuts/blinding";
import { command, done, member, unchanged } from "../use-case";
import { findMember, vacateRole } from "./vacate-role";

export const changeRole = command({
  input: changeRoleInput,
  allow: member("manageMembers"),
  async run(scope, { userId, role, confirmUnblinding }) {
    const person = await findMember(scope, userId);
    if (person.role === role) return unchanged(undefined);
    const revocations = await vacateRole(scope, person);
    const unblinds = await roleWouldUnblind(scope, person.email, role);
    const unblinding = unblinds ? await unblind(scope, "custodianRole", confirmUnblinding) : [];
    await scope.tx.membership.update({ where: person.where, data: { role } });
    return done(
      undefined,
      { type: "member.roleChanged", userId, name: person.name, from: person.role, to: role },
      ...revocations,
      ...unblinding,
    );
  },
});

import { inviteAccountInput, inviteMemberInput } from "@priorwork/domain/records";
import { demandConfirmation, roleWouldUnblind } from "../cuts/blinding";
import { administrator, command, doneIfAny, invalidField, member, type Scope } from "../use-case";
import { issueLink, type NewLink } from "./links";
import { revokeInvitations } from "./revoke-invitation";

/** A new invitation replaces any open one for the same address and place. */
async function invite(scope: Scope, link: Omit<NewLink, "kind"> & { email: string }) {
  const { email, projectId = null, role = null, makesAdministrator, confirmsUnblinding = false } = link;
  const events = await revokeInvitations(scope, { projectId, email });
  const issued = await issueLink(scope, { ...link, kind: "join" });
  events.push({
    type: "invitation.created",
    invitationId: issued.id,
    email,
    role: makesAdministrator ? "administrator" : role,
    confirmsUnblinding,
  });
  return doneIfAny(issued, events);
}

export const inviteAccount = command({
  input: inviteAccountInput,
  allow: administrator,
  async run(scope, { email, isAdministrator }) {
    if (await scope.tx.user.findUnique({ where: { email } })) {
      throw invalidField("email", "This address already has an account.");
    }
    return invite(scope, { email, makesAdministrator: isAdministrator });
  },
});

export const inviteMember = command({
  input: inviteMemberInput,
  allow: member("manageMembers"),
  async run(scope, { projectId, email, role, confirmUnblinding }) {
    if (await scope.tx.membership.findFirst({ where: { projectId, user: { email } } })) {
      throw invalidField("email", "This person is already a member. Change their role instead.");
    }
    const confirmsUnblinding = await roleWouldUnblind(scope, email, role);
    if (confirmsUnblinding) demandConfirmation("custodianRole", confirmUnblinding);
    return invite(scope, { email, projectId, role, confirmsUnblinding });
  },
});

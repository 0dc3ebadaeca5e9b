import { PASSWORD } from "@priorwork/services/testing";
import { ADMIN, area, none, PEOPLE, SIGNED_IN } from "../area";

const noSuchLink = { token: "no-such-token", name: "Name", email: "name@example.org", password: PASSWORD };

export const accounts = area({
  procedures: {
    "setup.status": [PEOPLE, none],
    "setup.preview": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
    "setup.complete": [PEOPLE, () => noSuchLink, "CONFLICT"],
    "account.me": [PEOPLE, none],
    "account.sessions": [SIGNED_IN, none],
    "account.revokeSession": [SIGNED_IN, () => ({ sessionId: "no-such-session" }), "NOT_FOUND"],
    "account.changePassword": [SIGNED_IN, () => ({ currentPassword: PASSWORD, newPassword: PASSWORD })],
    "account.previewReset": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
    "account.resetPassword": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
    "admin.accounts": [ADMIN, none],
    "admin.invite": [ADMIN, () => ({ email: "new@example.org" })],
    "admin.revokeInvitation": [ADMIN, ({ invitationId }) => ({ invitationId }), "NOT_FOUND"],
    "admin.setActive": [ADMIN, ({ viewer }) => ({ userId: viewer.userId, active: true })],
    "admin.issuePasswordReset": [ADMIN, ({ viewer }) => ({ userId: viewer.userId })],
    "invitations.preview": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
    "invitations.accept": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  },
});

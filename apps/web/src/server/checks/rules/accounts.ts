import { PASSWORD } from "@priorwork/services/testing";
import { ADMIN, area, none, PEOPLE, SIGNED_IN } from "../area";

const noSuchLink = { token: "no-such-token", name: "Name", email: "name@example.org", password: PASSWORD };
const password = () => ({ password: PASSWORD });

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
    "account.times": [SIGNED_IN, none],
    "account.stay": [SIGNED_IN, none],
    "account.credentials": [SIGNED_IN, none],
    "codes.begin": [SIGNED_IN, password],
    "codes.enable": [SIGNED_IN, () => ({ code: "000000" }), "CONFLICT"],
    "codes.renew": [SIGNED_IN, password, "CONFLICT"],
    "codes.disable": [SIGNED_IN, password, "CONFLICT"],
    "codes.awaited": [PEOPLE, none],
    "codes.finishSignIn": [PEOPLE, () => ({ code: "000000" }), "CONFLICT"],
    "provider.beginLinking": [SIGNED_IN, password],
    "provider.unlink": [SIGNED_IN, password, "CONFLICT"],
    "provider.visit": [SIGNED_IN, () => ({ visitId: "no-such-visit" }), "NOT_FOUND"],
    "admin.resetCodes": [ADMIN, ({ viewer }) => ({ userId: viewer.userId })],
    "admin.accounts": [ADMIN, none],
    "admin.invite": [ADMIN, () => ({ email: "new@example.org" })],
    "admin.revokeInvitation": [ADMIN, ({ invitationId }) => ({ invitationId }), "NOT_FOUND"],
    "admin.setActive": [ADMIN, ({ viewer }) => ({ userId: viewer.userId, active: true })],
    "admin.issuePasswordReset": [ADMIN, ({ viewer }) => ({ userId: viewer.userId })],
    "invitations.preview": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
    "invitations.accept": [PEOPLE, () => noSuchLink, "NOT_FOUND"],
  },
});

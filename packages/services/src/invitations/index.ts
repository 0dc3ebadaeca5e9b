export { acceptInvitation, previewInvitation } from "./accept-invitation";
export { inviteAccount, inviteMember } from "./invite";
export { revokeAccountInvitation, revokeMemberInvitation } from "./revoke-invitation";

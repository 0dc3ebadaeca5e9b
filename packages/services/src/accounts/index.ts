export { changePassword } from "./change-password";
export { getActor } from "./get-actor";
export { listAccounts } from "./list-accounts";
export { listSessions } from "./list-sessions";
export { issuePasswordReset, previewPasswordReset, resetPassword } from "./reset-password";
export { revokeSession } from "./revoke-session";
export { setAccountActive } from "./set-account-active";
export { completeSetup, getSetupStatus, issueSetupLink, previewSetup } from "./set-up";
export { SESSION_LIFETIME, signIn } from "./sign-in";

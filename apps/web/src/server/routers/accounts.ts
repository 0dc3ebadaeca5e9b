import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const accounts = {
  setup: {
    status: query(services.getSetupStatus),
    preview: query(services.previewSetup),
    complete: mutation(services.completeSetup),
  },
  account: {
    me: query(services.getActor),
    sessions: query(services.listSessions),
    revokeSession: mutation(services.revokeSession),
    changePassword: mutation(services.changePassword),
    times: query(services.getSessionTimes),
    stay: mutation(services.staySignedIn),
    credentials: query(services.getCredentials),
    previewReset: query(services.previewPasswordReset),
    resetPassword: mutation(services.resetPassword),
  },
  codes: {
    begin: mutation(services.beginCodes),
    enable: mutation(services.enableCodes),
    renew: mutation(services.renewRecoveryCodes),
    disable: mutation(services.disableCodes),
    awaited: query(services.getAwaitedCode),
    finishSignIn: mutation(services.finishSignIn),
  },
  provider: {
    beginLinking: mutation(services.beginLinking),
    unlink: mutation(services.unlinkIdentity),
    visit: query(services.getVisit),
  },
  admin: {
    resetCodes: mutation(services.resetCodes),
    accounts: query(services.listAccounts),
    invite: mutation(services.inviteAccount),
    revokeInvitation: mutation(services.revokeAccountInvitation),
    setActive: mutation(services.setAccountActive),
    issuePasswordReset: mutation(services.issuePasswordReset),
  },
  invitations: {
    preview: query(services.previewInvitation),
    accept: mutation(services.acceptInvitation),
  },
};

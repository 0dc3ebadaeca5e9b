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
    previewReset: query(services.previewPasswordReset),
    resetPassword: mutation(services.resetPassword),
  },
  admin: {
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

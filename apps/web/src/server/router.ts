import * as services from "@priorwork/services";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { mutation, query, router } from "./trpc";

export const appRouter = router({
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
    audit: query(services.listAccountEvents),
    verifyAudit: query(services.verifyAccountChain),
  },
  invitations: {
    preview: query(services.previewInvitation),
    accept: mutation(services.acceptInvitation),
  },
  projects: {
    home: query(services.getHome),
    create: mutation(services.createProject),
    get: query(services.getProject),
    overview: query(services.getOverview),
    update: mutation(services.updateProject),
    setSelectionCriteria: mutation(services.setSelectionCriteria),
    setBaseline: mutation(services.setBaseline),
  },
  members: {
    list: query(services.listMembers),
    invite: mutation(services.inviteMember),
    revokeInvitation: mutation(services.revokeMemberInvitation),
    changeRole: mutation(services.changeRole),
    remove: mutation(services.removeMember),
    leave: mutation(services.leaveProject),
  },
  targets: {
    list: query(services.listTargets),
    create: mutation(services.createTarget),
    update: mutation(services.updateTarget),
    reorder: mutation(services.reorderTargets),
  },
  sources: {
    list: query(services.listSources),
    get: query(services.getSource),
    save: mutation(services.saveSource),
    balance: query(services.getBalance),
    // It writes nothing, but a pasted table is too long for an address.
    previewImport: mutation(services.previewImport),
    import: mutation(services.importSources),
  },
  files: {
    list: query(services.listFiles),
    get: query(services.getFile),
    read: mutation(services.rereadFile),
    purge: mutation(services.purgeFile),
  },
  worksheets: {
    get: query(services.getWorksheet),
    save: mutation(services.saveWorksheet),
    rows: mutation(services.listProblemRows),
    codes: mutation(services.findCodes),
    decide: mutation(services.decideSource),
    recordCut: mutation(services.recordCut),
  },
  cuts: {
    list: query(services.listCuts),
    enter: mutation(services.enterCut),
    correct: mutation(services.correctCut),
    release: mutation(services.releaseCut),
  },
  analysis: {
    editor: query(services.getEditor),
    saveDraft: mutation(services.saveDraft),
    acknowledge: mutation(services.acknowledgeChanges),
    saveVersion: mutation(services.saveVersion),
    version: query(services.getVersion),
    runVersion: mutation(services.runVersion),
  },
  runs: {
    status: query(services.getRunStatus),
    cancel: mutation(services.cancelRun),
    restart: mutation(services.restartRun),
  },
  compare: {
    get: query(services.getComparison),
  },
  audit: {
    list: query(services.listProjectEvents),
    verify: query(services.verifyProjectChain),
  },
});

export type AppRouter = typeof appRouter;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;

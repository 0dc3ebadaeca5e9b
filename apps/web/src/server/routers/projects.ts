import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const projects = {
  projects: {
    create: mutation(services.createProject),
    addExample: mutation(services.addExample),
    get: query(services.getProject),
    overview: query(services.getOverview),
    afterUnblinding: query(services.getAfterUnblinding),
    search: query(services.search),
    update: mutation(services.updateProject),
    setSelectionCriteria: mutation(services.setSelectionCriteria),
    declareUnblinding: mutation(services.declareUnblinding),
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
};

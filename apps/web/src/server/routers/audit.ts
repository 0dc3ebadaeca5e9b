import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const audit = {
  analysis: {
    draft: query(services.getDraft),
    editor: query(services.getEditor),
    saveDraft: mutation(services.saveDraft),
  },
  archive: {
    archive: mutation(services.archiveProject),
    restore: mutation(services.restoreProject),
  },
  live: {
    allowed: query(services.mayFollow),
    start: query(services.getStreamStart),
  },
  audit: {
    list: query(services.listProjectEvents),
    actors: query(services.listProjectActors),
    verify: query(services.verifyProjectChain),
    checkpoints: query(services.listProjectCheckpoints),
    sign: mutation(services.signProjectChain),
    recordExport: mutation(services.recordProjectExport),
  },
  accountAudit: {
    list: query(services.listAccountEvents),
    actors: query(services.listAccountActors),
    verify: query(services.verifyAccountChain),
    checkpoints: query(services.listAccountCheckpoints),
    sign: mutation(services.signAccountChain),
    recordExport: mutation(services.recordAccountExport),
  },
};

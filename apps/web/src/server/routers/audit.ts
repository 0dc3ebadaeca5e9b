import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const audit = {
  admin: {
    audit: query(services.listAccountEvents),
    verifyAudit: query(services.verifyAccountChain),
  },
  analysis: {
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
    verify: query(services.verifyProjectChain),
  },
};

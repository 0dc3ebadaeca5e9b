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
  audit: {
    list: query(services.listProjectEvents),
    verify: query(services.verifyProjectChain),
  },
};

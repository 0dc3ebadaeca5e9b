import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const evidence = {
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
};

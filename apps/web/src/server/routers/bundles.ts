import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const bundles = {
  bundles: {
    describe: query(services.describeExport),
    prepare: mutation(services.prepareBundle),
  },
  imports: {
    finish: mutation(services.finishImport),
    list: query(services.listImports),
    get: query(services.getImport),
    version: query(services.getImportedVersion),
    events: query(services.listImportedEvents),
    addReader: mutation(services.addImportReader),
    removeReader: mutation(services.removeImportReader),
    delete: mutation(services.deleteImport),
  },
};

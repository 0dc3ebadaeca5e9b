import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const documents = {
  documents: {
    get: query(services.getDocument),
    sign: mutation(services.signDocument),
    prepare: mutation(services.prepareDocument),
    prepareCopy: mutation(services.prepareCopy),
    file: query(services.getDocumentFile),
  },
};

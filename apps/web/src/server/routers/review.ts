import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const review = {
  review: {
    get: query(services.getReview),
    list: query(services.listReviews),
    policy: query(services.getPolicy),
    setPolicy: mutation(services.setPolicy),
    markSeen: mutation(services.markVersionSeen),
    tick: mutation(services.tickItem),
    tickTogether: mutation(services.tickTogether),
    request: mutation(services.requestReview),
    sign: mutation(services.signVersion),
    signRun: mutation(services.signRun),
    withdraw: mutation(services.withdrawSignature),
    release: query(services.getRelease),
  },
  cuts: {
    release: mutation(services.releaseCut),
  },
};

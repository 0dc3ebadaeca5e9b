import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const cuts = {
  cuts: {
    list: query(services.listCuts),
    enter: mutation(services.enterCut),
    correct: mutation(services.correctCut),
    strandedPlan: query(services.getStrandedPlan),
    characteristics: query(services.listCharacteristics),
    previewBaseline: mutation(services.previewBaseline),
    passBaseline: mutation(services.passBaseline),
    logTries: mutation(services.logTries),
  },
};

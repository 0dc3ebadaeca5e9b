import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const cohorts = {
  cohorts: {
    characteristics: query(services.listCovariates),
    design: mutation(services.previewDesign),
    fit: mutation(services.previewFit),
    rows: mutation(services.exportRows),
    weights: mutation(services.previewWeights),
  },
};

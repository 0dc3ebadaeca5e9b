import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const cohorts = {
  cohorts: {
    characteristics: query(services.listCovariates),
    fit: mutation(services.previewFit),
    weights: mutation(services.previewWeights),
  },
};

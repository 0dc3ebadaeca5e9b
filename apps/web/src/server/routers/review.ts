import * as services from "@priorwork/services";
import { mutation } from "../trpc";

export const review = {
  cuts: {
    release: mutation(services.releaseCut),
  },
};

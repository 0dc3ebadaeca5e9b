import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const analysis = {
  analysis: {
    acknowledge: mutation(services.acknowledgeChanges),
    saveVersion: mutation(services.saveVersion),
    starts: query(services.listStarts),
    takeSettings: mutation(services.takeSettings),
    version: query(services.getVersion),
    runVersion: mutation(services.runVersion),
  },
  runs: {
    status: query(services.getRunStatus),
    cancel: mutation(services.cancelRun),
    restart: mutation(services.restartRun),
  },
  compare: {
    get: query(services.getComparison),
  },
};

import { availableParallelism } from "node:os";
import { type Design, type DesignOptions, type DesignResult, simulateDesign } from "@priorwork/stats";
import { simulatorOf } from "./simulator";
import { type Simulated, withThreads } from "./threads";

export function simulate(
  simulated: Simulated,
  design: Design,
  { threads = availableParallelism(), ...options }: DesignOptions & { threads?: number },
): Promise<DesignResult> {
  const simulator = simulatorOf(simulated);
  return withThreads(simulated, simulator.run, threads, (runBatches) =>
    simulateDesign(design, simulator, { ...options, runBatches }),
  );
}

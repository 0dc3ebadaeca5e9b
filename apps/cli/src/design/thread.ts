import { parentPort, workerData } from "node:worker_threads";
import type { Batch } from "@priorwork/stats";
import { simulatorOf } from "./simulator";
import { FINISHED, takeBatches, type ThreadData } from "./threads";

const { port, counters, ...simulated }: ThreadData = workerData;
const simulator = simulatorOf(simulated);

port.on("message", (batches: Batch[]) => {
  try {
    port.postMessage(takeBatches(batches, counters, simulator.run));
  } catch {
    // The main thread runs what is missing, and meets the same error.
  } finally {
    Atomics.add(counters, FINISHED, 1);
    Atomics.notify(counters, FINISHED);
  }
});
parentPort?.postMessage("ready");

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Refusal } from "@priorwork/stats/schema";
import {
  chunksOf,
  combineChunks,
  parseSurvivalDesign,
  type SurvivalDesign,
  type Tally,
} from "@priorwork/stats/survival";

/** An error loses its class on the way out of a thread, but keeps its name. */
const isRefusal = (error: unknown): error is Error =>
  error instanceof Error && ["Refusal", "AccuracyError"].includes(error.name);

/** Each thread takes the next chunk when it is free, and each tally goes to its chunk's place. */
async function talliesOf(design: SurvivalDesign, threads: number): Promise<Tally[]> {
  const chunks = chunksOf(design);
  const waiting = chunks.entries();
  const tallies: Tally[] = [];
  const workers = Array.from(
    { length: Math.min(threads, chunks.length) },
    () => new Worker(new URL("simulation-thread.js", import.meta.url), { workerData: design }),
  );
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (const [place, chunk] of waiting) {
          worker.postMessage(chunk);
          [tallies[place]] = await once(worker, "message");
        }
      }),
    );
    return tallies;
  } catch (error) {
    throw isRefusal(error) ? new Refusal([{ path: "", message: error.message }]) : error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A time-to-event design's operating characteristics, or their summary in words. */
export async function designSurvival(
  input: unknown,
  { json, threads = availableParallelism() }: { json: boolean; threads?: number },
) {
  const design = parseSurvivalDesign(input);
  const result = combineChunks(design, await talliesOf(design, threads));
  return json ? result : (await import("./describe-design")).describeSimulation(result, design);
}

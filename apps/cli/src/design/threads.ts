import { once } from "node:events";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Batch, Outcomes } from "@priorwork/stats";
import type { Cohort } from "@priorwork/stats/regression";

/** A design, with the history's rows if it has covariates. */
export type Simulated = { input: unknown; historical?: Cohort[] };
/** `counters` holds the number of batches taken, and of threads that have finished them. */
export type ThreadData = Simulated & { port: MessagePort; counters: Int32Array };
export const [TAKEN, FINISHED] = [0, 1];

/** Takes batches until none is left, and gives each one's outcomes with its place. */
export function takeBatches(batches: Batch[], counters: Int32Array, run: (batch: Batch) => Outcomes) {
  const done: [place: number, outcomes: Outcomes][] = [];
  for (
    let place = Atomics.add(counters, TAKEN, 1);
    place < batches.length;
    place = Atomics.add(counters, TAKEN, 1)
  )
    done.push([place, run(batches[place]!)]);
  return done;
}

/**
 * Gives `work` a way to run batches on this thread and others. A batch that another thread could not finish is run
 * here, so that its error is thrown here.
 */
export async function withThreads<Value>(
  simulated: Simulated,
  run: (batch: Batch) => Outcomes,
  count: number,
  work: (runBatches: (batches: Batch[]) => Outcomes[]) => Value,
): Promise<Value> {
  const counters = new Int32Array(new SharedArrayBuffer(8));
  const others = Array.from({ length: count - 1 }, () => {
    const { port1: port, port2 } = new MessageChannel();
    const workerData: ThreadData = { ...simulated, port: port2, counters };
    const worker = new Worker(new URL("simulation-thread.js", import.meta.url), {
      workerData,
      transferList: [port2],
    });
    return { worker, port };
  });
  function runBatches(batches: Batch[]): Outcomes[] {
    counters.fill(0);
    for (const { port } of others) port.postMessage(batches);
    const done = takeBatches(batches, counters, run);
    for (let finished; (finished = Atomics.load(counters, FINISHED)) < others.length;)
      Atomics.wait(counters, FINISHED, finished);
    const byPlace = new Map([
      ...done,
      ...others.flatMap(({ port }): typeof done => receiveMessageOnPort(port)?.message ?? []),
    ]);
    return batches.map((batch, place) => byPlace.get(place) ?? run(batch));
  }
  try {
    await Promise.all(others.map(({ worker }) => once(worker, "message")));
    return work(runBatches);
  } finally {
    await Promise.all(others.map(({ worker }) => worker.terminate()));
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { logFault } from "@priorwork/services/log";
import { outageOf } from "@priorwork/services/outage";

const PAUSE_MS = 1000;

/** Waits out a full disk or a lost database, which would otherwise use up a job's attempts in seconds. */
export async function throughOutage<Result>(
  work: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await work();
    } catch (error) {
      if (!outageOf(error)) throw error;
      if (isFirst) logFault(error, "A job is waiting for the database");
      await sleep(PAUSE_MS, undefined, { signal });
    }
  }
}

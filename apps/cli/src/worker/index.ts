import { getPriority, setPriority } from "node:os";
import { log } from "@priorwork/services/log";
import { startWorker } from "@priorwork/worker";
import { exitCodeOf, Failure } from "../serve/failure";
import { startLog } from "../serve/logging";
import { prepareDatabase, watchForUpgrade } from "../serve/migrations";
import { readSettings } from "../serve/settings";
import { stopSignal } from "../serve/stop-signal";
import { serveHealth } from "./health";

const BACKGROUND = 5;
const POLL_MS = { alone: 200, woken: 2_000 };

/** Takes jobs until it is told to stop, and returns the exit code. Under `serve`, it has a channel to the server. */
export const work = () =>
  exitCodeOf(async () => {
    const isAlone = process.send === undefined;
    if (!isAlone) endWithServer();
    const settings = readSettings(process.env);
    const { databaseUrl, jobMemoryMb, smtp, publicUrl, healthPort } = settings;
    if (!databaseUrl) {
      throw new Failure(
        "Set DATABASE_URL to the Postgres server. With the embedded database, `serve` runs the worker.",
        2,
      );
    }
    if (smtp && !publicUrl) {
      throw new Failure("Set PRIORWORK_URL to the address that people open, for the links in e-mails.", 2);
    }
    startLog(settings);
    if (isAlone) await prepareDatabase(settings, databaseUrl);
    // Where it shares a machine with web servers, someone's page matters more than a job.
    if (isAlone) setPriority(Math.max(getPriority(), BACKGROUND));
    // From before the first job is taken, a signal returns it.
    const stopped = stopSignal();
    const worker = await startWorker({
      databaseUrl,
      threadFile: new URL("worker-thread.js", import.meta.url),
      heapMb: jobMemoryMb,
      pollMs: isAlone ? POLL_MS.alone : POLL_MS.woken,
      mail: smtp && publicUrl ? { ...smtp, origin: new URL(publicUrl).origin } : undefined,
    });
    process.on("message", worker.wake);
    try {
      if (!isAlone) return await stopped;
      const port =
        healthPort === undefined ? undefined : await serveHealth(settings, healthPort, worker.isHealthy);
      log.info({ healthPort: port }, "The worker is ready");
      console.log("The worker is ready. Press Ctrl-C to stop.");
      await Promise.race([stopped, watchForUpgrade(settings)]);
    } finally {
      await worker.stop();
    }
  });

/** The channel closes however the server ends, even by SIGKILL. */
function endWithServer(): void {
  if (!process.connected) process.exit(0);
  process.on("disconnect", () => process.exit(0));
}

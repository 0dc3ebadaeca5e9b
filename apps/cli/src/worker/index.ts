import { migrate } from "@priorwork/db/migrate";
import { startWorker } from "@priorwork/worker";
import { exitCodeOf, Failure, failWith } from "../serve/failure";
import { readSettings } from "../serve/settings";
import { stopSignal } from "../serve/stop-signal";

const POLL_MS = { alone: 200, woken: 2_000 };

/** Takes jobs until it is told to stop, and returns the exit code. Under `serve`, it has a channel to the server. */
export const work = () =>
  exitCodeOf(async () => {
    const isAlone = process.send === undefined;
    if (!isAlone) endWithServer();
    const { databaseUrl, jobMemoryMb, smtp, publicUrl } = readSettings(process.env);
    if (!databaseUrl) {
      throw new Failure(
        "Set DATABASE_URL to the Postgres server. With the embedded database, `serve` runs the worker.",
        2,
      );
    }
    if (smtp && !publicUrl) {
      throw new Failure("Set PRIORWORK_URL to the address that people open, for the links in e-mails.", 2);
    }
    if (isAlone) await migrate(databaseUrl).catch(failWith("Cannot connect to the database or update it."));
    const worker = await startWorker({
      databaseUrl,
      threadFile: new URL("worker-thread.js", import.meta.url),
      heapMb: jobMemoryMb,
      pollMs: isAlone ? POLL_MS.alone : POLL_MS.woken,
      mail: smtp && publicUrl ? { ...smtp, origin: new URL(publicUrl).origin } : undefined,
    });
    process.on("message", worker.wake);
    const stopped = stopSignal();
    if (isAlone) console.log("The worker is ready. Press Ctrl-C to stop.");
    await stopped;
    await worker.stop();
  });

/** The channel closes however the server ends, even by SIGKILL. */
function endWithServer(): void {
  if (!process.connected) process.exit(0);
  process.on("disconnect", () => process.exit(0));
}

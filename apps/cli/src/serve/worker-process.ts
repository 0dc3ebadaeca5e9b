import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { writes } from "@priorwork/services";
import { log } from "@priorwork/services/log";

const RESTART_MS = 1_000;
const GRACE_MS = 5_000;

/** Keeps `priorwork worker` running in a process of its own, so that no job can take the server down with it. */
export function superviseWorker(databaseUrl: string, origin: string) {
  let child: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;

  function start(): void {
    const env = { ...process.env, DATABASE_URL: databaseUrl, DATABASE_OWNER_URL: "", PRIORWORK_URL: origin };
    child = fork(new URL("priorwork.js", import.meta.url), ["worker"], { env, execArgv: [] });
    // A wake-up that is lost with its worker needs no answer: a new one looks for jobs at once.
    child.on("error", () => {});
    child.once("close", (code, signal) => {
      child = undefined;
      if (code !== 0) log.error({ code, signal }, "The worker ended. Starting another.");
      restart = setTimeout(start, RESTART_MS);
    });
  }

  const wake = () => void child?.send("wake");
  writes.subscribe(wake);
  start();

  return {
    async close(): Promise<void> {
      writes.unsubscribe(wake);
      clearTimeout(restart);
      const last = child?.removeAllListeners("close");
      if (!last?.kill("SIGTERM")) return;
      await once(last, "exit", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => last.kill("SIGKILL"));
    },
  };
}

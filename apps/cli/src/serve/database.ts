import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { RunningDatabase } from "@priorwork/db/embedded";
import { failWith, reasonOf } from "./failure";
import type { Settings } from "./settings";

export async function openDatabase({ databaseUrl, dataFolder }: Settings): Promise<RunningDatabase> {
  if (databaseUrl) {
    const { host, pathname } = new URL(databaseUrl);
    console.log(`Using the Postgres server in DATABASE_URL (${host}${pathname})`);
    return { url: databaseUrl, close: () => Promise.resolve() };
  }
  console.log(`Starting the embedded database in ${dataFolder}`);
  return startThread(dataFolder).catch(failWith(`Cannot open the data folder ${dataFolder}.`));
}

async function startThread(dataFolder: string): Promise<RunningDatabase> {
  const thread = new Worker(new URL("database-thread.js", import.meta.url), { workerData: dataFolder });
  const [url]: unknown[] = await once(thread, "message");
  thread.on("error", (error) => {
    process.stderr.write(`The embedded database has stopped.\n${reasonOf(error)}\n`);
    process.exit(1);
  });
  return {
    url: String(url),
    async close() {
      thread.postMessage("close");
      await once(thread, "exit");
    },
  };
}

import { Backend } from "./backend";
import { openCluster } from "./cluster";
import { claimFolder } from "./folder";
import { queryMessage } from "./protocol";
import { type RunningDatabase, serveBackend } from "./socket-server";

export type { RunningDatabase };

const UPKEEP_MS = 15 * 60_000;
const UPKEEP = Buffer.concat(["VACUUM (ANALYZE)", "CHECKPOINT"].map(queryMessage));

/** Starts the embedded Postgres on `dataFolder`, an absolute path. Its queries run on the calling thread. */
export async function startEmbedded(dataFolder: string): Promise<RunningDatabase> {
  const folder = await claimFolder(dataFolder);
  try {
    const backend = new Backend(await openCluster(folder.path));
    const server = await serveBackend(backend, folder.path);
    // PGlite has no background processes to reclaim dead rows and trim the write-ahead log.
    const upkeep = setInterval(() => void backend.ask(UPKEEP), UPKEEP_MS);
    return {
      url: server.url,
      async close() {
        clearInterval(upkeep);
        await server.close();
        await folder.release();
      },
    };
  } catch (error) {
    await folder.release();
    throw error;
  }
}

import { Backend } from "./backend";
import { hasCluster, openCluster } from "./cluster";
import { claimFolder, FolderInUse, privateFolderIn } from "./folder";
import { issuePass, postAddress, removeAddress } from "./passes";
import { queryMessage } from "./protocol";
import { type RunningDatabase, serveBackend } from "./socket-server";

export { FolderInUse, type RunningDatabase };

const UPKEEP_MS = 15 * 60_000;
const UPKEEP = Buffer.concat(["VACUUM (ANALYZE)", "CHECKPOINT"].map(queryMessage));

/** Starts the embedded Postgres on `dataFolder`, an absolute path. Its queries run on the calling thread. */
export async function startEmbedded(dataFolder: string): Promise<RunningDatabase> {
  const folder = await claimFolder(dataFolder);
  try {
    await removeAddress(folder.path);
    const backend = new Backend(await openCluster(folder.path));
    const server = await serveBackend(backend, folder.path);
    await postAddress(folder.path, server.url);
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

/**
 * For the folder's owner, whether or not a server has it open. `nextUrl` gives an address that is good for one
 * connection. It makes no database where there is none.
 */
export async function visitEmbedded(dataFolder: string) {
  const folder = privateFolderIn(dataFolder);
  if (!(await hasCluster(folder))) throw new Error("There is no database in it.");
  try {
    const { url, close } = await startEmbedded(dataFolder);
    return { nextUrl: () => Promise.resolve(url), close };
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    return { nextUrl: () => issuePass(folder), close: () => Promise.resolve() };
  }
}

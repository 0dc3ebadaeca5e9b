import { fsyncSync } from "node:fs";
import { access, open, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

// Windows cannot sync a directory, and journals changes to one by itself.
const SYNCS_DIRECTORIES = process.platform !== "win32";
const EMSCRIPTEN_EIO = 29;

// PGlite turns syncing off with -F, and its fdatasync does nothing.
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["fsync=on", "wal_sync_method=fsync", "timezone=UTC"].flatMap((setting) => ["-c", setting]),
];

interface FileSystems {
  NODEFS?: { stream_ops: { fsync?: (stream: { nfd: number; node: { isFolder: boolean } }) => number } };
}

/** PGlite's file system, with the fsync that it lacks. */
class DurableFiles extends NodeFS {
  override async init(...[postgres, options]: Parameters<NodeFS["init"]>) {
    return super.init(postgres, { ...options, preRun: [...(options.preRun ?? []), addFsync], onAbort });
  }
}

function addFsync({ NODEFS }: FileSystems): void {
  if (!NODEFS) throw new Error("This version of PGlite cannot be made to sync to disk.");
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (SYNCS_DIRECTORIES || !node.isFolder) fsyncSync(nfd);
      return 0;
    } catch {
      return EMSCRIPTEN_EIO;
    }
  };
}

/** Postgres aborts when it cannot write its log. PGlite would swallow that and go on answering from a broken state. */
function onAbort(): void {
  queueMicrotask(() => {
    throw new Error("Postgres could not go on. Check that the disk has room; the next start recovers.");
  });
}

/** Throws where the folder is someone else's, since that is no proof that it is empty. */
export const hasCluster = (folder: string): Promise<boolean> =>
  access(join(folder, "data")).then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? false : Promise.reject(error)),
  );

/** Opens the Postgres files in `folder`. New ones are made aside and moved in whole, so a first start may be cut short. */
export async function openCluster(folder: string): Promise<PGlite> {
  const cluster = join(folder, "data");
  if (!(await hasCluster(folder))) {
    const draft = join(folder, "data.new");
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create({ fs: new NodeFS(draft) })).close();
    await syncTree(draft);
    await rename(draft, cluster);
    if (SYNCS_DIRECTORIES) await sync(folder, "r");
  }
  return PGlite.create({ fs: new DurableFiles(cluster), startParams: START_PARAMS });
}

async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, "r+"));
  }
  if (SYNCS_DIRECTORIES) await sync(folder, "r");
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

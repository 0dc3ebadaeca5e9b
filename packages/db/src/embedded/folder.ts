// oxlint-disable-next-line typescript/triple-slash-reference -- so that importing packages see these types too
/// <reference path="./fs-native-extensions.d.ts" />
import { chmod, mkdir, open, readdir } from "node:fs/promises";
import { join } from "node:path";
// Pinned, because 1.6 crashes Node 20 as it loads.
import { tryLock } from "fs-native-extensions";

const OWNER_ONLY = 0o700;

export const privateFolderIn = (dataFolder: string) => join(dataFolder, "postgres");

export class FolderInUse extends Error {}

/**
 * Makes a private folder inside `dataFolder` and locks it. The lock is the operating system's, so it ends with the
 * process however that ends, and no process id is involved.
 */
export async function claimFolder(
  dataFolder: string,
): Promise<{ path: string; release: () => Promise<void> }> {
  const path = privateFolderIn(dataFolder);
  await mkdir(path, { recursive: true, mode: OWNER_ONLY });
  await chmod(path, OWNER_ONLY);
  // A folder that also holds other things, such as someone's home, keeps its own permissions.
  if ((await readdir(dataFolder)).length === 1) await chmod(dataFolder, OWNER_ONLY);

  const lock = await open(join(path, "lock"), "a", 0o600);
  if (!tryLock(lock.fd)) {
    await lock.close();
    throw new FolderInUse(
      "It is already in use by another Priorwork process. Stop that one, or set PRIORWORK_DATA to another folder.",
    );
  }
  return { path, release: () => lock.close() };
}

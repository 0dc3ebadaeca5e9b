import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { Backend } from "./embedded/backend";
import { type RunningDatabase, serveBackend } from "./embedded/socket-server";
import { migrate, MIGRATIONS_FOLDER } from "./migrate";

const CACHE = fileURLToPath(new URL("../node_modules/.cache", import.meta.url));

/** A migrated database in memory, loaded from a snapshot because that is several times faster than making one. */
export async function startInMemory(): Promise<RunningDatabase> {
  const snapshot = join(CACHE, `${await snapshotKey()}.tar`);
  if (!existsSync(snapshot)) await writeSnapshot(snapshot);
  const postgres = await PGlite.create({ loadDataDir: new Blob([await readFile(snapshot)]) });
  return serveBackend(new Backend(postgres));
}

async function snapshotKey(): Promise<string> {
  // The manifest pins PGlite's version.
  const hash = createHash("sha256").update(await readFile(new URL("../package.json", import.meta.url)));
  for (const name of await readdir(MIGRATIONS_FOLDER)) {
    hash.update(name).update(await readFile(join(MIGRATIONS_FOLDER, name)));
  }
  return hash.digest("hex");
}

async function writeSnapshot(path: string): Promise<void> {
  const postgres = await PGlite.create();
  const server = await serveBackend(new Backend(postgres));
  try {
    await migrate(server.url);
    await postgres.exec("CHECKPOINT");
    const files = await postgres.dumpDataDir("none");
    // Test files run in parallel, and none may read half a snapshot.
    const draft = `${path}.${randomUUID()}`;
    await mkdir(CACHE, { recursive: true });
    await writeFile(draft, files.stream());
    await rename(draft, path);
  } finally {
    await server.close();
  }
}

import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import { installQueues } from "./queue";
import { withClient } from "./with-client";

// This file and the command's bundle both lie three folders below the root.
export const MIGRATIONS_FOLDER = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));
export const MIGRATIONS_TABLE = "migrations";

/** Applies the pending migrations, all or none, and returns their names. Servers that start together take turns. */
export async function migrate(url: string): Promise<string[]> {
  const applied = await withClient(url, (dbClient) =>
    runner({
      dbClient,
      dir: MIGRATIONS_FOLDER,
      migrationsTable: MIGRATIONS_TABLE,
      direction: "up",
      singleTransaction: true,
      advisoryLockMode: "wait",
      log: () => {},
    }),
  );
  await withClient(url, installQueues);
  return applied.map(({ name }) => name);
}

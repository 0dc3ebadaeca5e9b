import { readdir } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import type { Client } from "pg";
import { installQueues } from "./queue";
import { grantApplication, powerOverRecords, roleOf } from "./roles";
import { withClient } from "./with-client";

export { grantApplication };

// This file and the command's bundle both lie three folders below the root.
export const MIGRATIONS_FOLDER = fileURLToPath(new URL("../../../prisma/migrations", import.meta.url));
export const MIGRATIONS_TABLE = "migrations";

const LOCK = 7_413_001;
const OLDEST_POSTGRES = 15;

/** The database answers, but this build cannot serve it as it is. */
export class WrongVersion extends Error {}

export const knownMigrations = async (): Promise<string[]> =>
  (await readdir(MIGRATIONS_FOLDER)).map((file) => basename(file, ".sql")).sort();

export async function appliedMigrations(client: Client): Promise<string[]> {
  const found = await client.query("SELECT WHERE to_regclass($1) IS NOT NULL", [MIGRATIONS_TABLE]);
  if (found.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(`SELECT name FROM ${MIGRATIONS_TABLE} ORDER BY id`);
  return rows.map(({ name }) => name);
}

/** Throws if a later build has migrated the database. */
async function pendingMigrations(client: Client): Promise<string[]> {
  const known = await knownMigrations();
  const applied = await appliedMigrations(client);
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    throw new WrongVersion(
      `The database is newer than this build, which does not know its migration ${unknown.join(", ")}. ` +
        "Run the later build, or restore a backup from before the upgrade.",
    );
  }
  return known.filter((name) => !applied.includes(name));
}

async function refuseOldPostgres(client: Client): Promise<void> {
  const { rows } = await client.query<{ server_version: string }>("SHOW server_version");
  const version = parseInt(rows[0]?.server_version ?? "");
  if (version < OLDEST_POSTGRES) {
    throw new WrongVersion(`Priorwork needs Postgres ${OLDEST_POSTGRES} or later, and this is ${version}.`);
  }
}

export async function mayMigrate(client: Client): Promise<boolean> {
  const { rowCount } = await client.query("SELECT WHERE has_schema_privilege('public', 'CREATE')");
  return rowCount === 1;
}

/** Waits for its turn, and returns a function that ends it. */
export async function lockMigrations(client: Client): Promise<() => Promise<unknown>> {
  await client.query("SELECT pg_advisory_lock($1)", [LOCK]);
  // The embedded database's one session outlives this connection.
  return () => client.query("SELECT pg_advisory_unlock($1)", [LOCK]);
}

/** Applies the next `count` migrations, or all, in one transaction. The caller holds the lock. */
export async function runMigrations(client: Client, count?: number): Promise<string[]> {
  const applied = await runner({
    dbClient: client,
    dir: MIGRATIONS_FOLDER,
    migrationsTable: MIGRATIONS_TABLE,
    direction: "up",
    count,
    singleTransaction: true,
    noLock: true,
    log: () => {},
  });
  return applied.map(({ name }) => name);
}

async function applyPending(client: Client): Promise<string[]> {
  const pending = await pendingMigrations(client);
  if (await mayMigrate(client)) {
    await runMigrations(client);
    await installQueues(client);
  } else if (pending.length > 0) {
    throw new WrongVersion(
      `The database lacks ${pending.length} of this build's migrations, and the role ${await roleOf(client)} may not ` +
        "apply them. Run `priorwork migrate` with DATABASE_OWNER_URL set to the role that owns the database.",
    );
  }
  return pending;
}

/**
 * Applies the pending migrations, all or none, and returns their names. Servers that start together take turns.
 * With `ownerUrl`, that role applies them, and the role in `url` is granted what serving needs.
 */
export async function migrate(url: string, ownerUrl?: string): Promise<string[]> {
  const role = ownerUrl && (await withClient(url, roleOf));
  return withClient(ownerUrl ?? url, async (client) => {
    await refuseOldPostgres(client);
    const unlock = await lockMigrations(client);
    const applied = await applyPending(client);
    if (role && role !== (await roleOf(client))) await grantApplication(client, role);
    await unlock();
    return applied;
  });
}

/** Throws `WrongVersion` once a later build has migrated the database. */
export async function refuseNewerDatabase(url: string): Promise<void> {
  await withClient(url, pendingMigrations);
}

/** Why the role in `url` could get past the triggers that keep records permanent, or null if it could not. */
export const findPowerOverRecords = (url: string) => withClient(url, powerOverRecords);

// A restore only fills a database that nobody has used, so it has nothing to overwrite.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Client } from "pg";
import { appliedMigrations, mayMigrate, MIGRATIONS_FOLDER, MIGRATIONS_TABLE } from "../migrate";
import { quoted, readTables } from "./catalogue";
import { BackupRefusal } from "./file";
import { demandKnown } from "./versions";

/** Gives the hashes of the events that starting a server has left there. */
export async function demandUnused(client: Client): Promise<string[]> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0) {
    if ((await readTables(client)).length === 0) return [];
    throw new BackupRefusal("The database holds tables that are not Priorwork's. Restore into an empty one.");
  }
  if ((await client.query('SELECT FROM "User" LIMIT 1')).rowCount) {
    throw new BackupRefusal(
      "There is a workspace here already, and a restore never overwrites one. " +
        "Set PRIORWORK_DATA to a new folder, or DATABASE_URL to a new, empty database.",
    );
  }
  await demandKnown(applied, "The database");
  const { rows } = await client.query<{ hash: string }>('SELECT hash FROM "AuditEvent"');
  return rows.map(({ hash }) => hash);
}

/** A server that was running would go on with the keys of the empty database. */
export async function demandAlone(client: Client): Promise<void> {
  const { rowCount } = await client.query(
    "SELECT FROM pg_stat_activity WHERE datname = current_database() AND usesysid IS NOT NULL AND pid <> pg_backend_pid()",
  );
  if (rowCount)
    throw new BackupRefusal(
      "Others are connected to the database. Stop its servers and workers, then restore.",
    );
}

export async function demandOwner(client: Client): Promise<void> {
  if (!(await mayMigrate(client)))
    throw new BackupRefusal(
      "This role may not make tables. Set DATABASE_OWNER_URL to the one that owns the database.",
    );
}

const OBJECTS = `
  SELECT 'TABLE' AS kind, relname AS name FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
  UNION ALL SELECT 'TYPE', typname FROM pg_type WHERE typnamespace = 'public'::regnamespace AND typtype IN ('e', 'd')
  UNION ALL SELECT 'FUNCTION', proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace`;

/** Drops what the migrations made, and nothing else, so that they can be applied only as far as a backup's. */
export async function dropSchema(client: Client): Promise<void> {
  const applied = await appliedMigrations(client);
  const texts = await Promise.all(
    applied.map((name) => readFile(join(MIGRATIONS_FOLDER, `${name}.sql`), "utf8")),
  );
  const made = texts.join("\n").matchAll(/(?:CREATE .*?(?:TABLE|TYPE|DOMAIN|FUNCTION)|RENAME TO) "?(\w+)/g);
  const own = new Set([MIGRATIONS_TABLE, ...Array.from(made, ([, name]) => name)]);
  const { rows } = await client.query<{ kind: string; name: string }>(OBJECTS);
  const drops = rows
    .filter(({ name }) => own.has(name))
    .map((one) => `DROP ${one.kind} ${quoted(one)} CASCADE`);
  await client.query([...drops, "DROP SCHEMA IF EXISTS pgboss CASCADE"].join(";"));
}

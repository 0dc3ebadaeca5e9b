import { type Client, escapeIdentifier, escapeLiteral } from "pg";
import { grantApplication, lockMigrations, runMigrations } from "../migrate";
import { installQueues, queueThrough } from "../queue";
import { roleOf } from "../roles";
import { withClient } from "../with-client";
import { PLAIN_SETTINGS, quoted, readTables, type Table } from "./catalogue";
import { BackupRefusal, type Batch, openBackup } from "./file";
import { demandAlone, demandOwner, demandUnused, dropSchema } from "./target";

const FOREIGN_KEYS = `
  SELECT conrelid::regclass::text AS table, conname AS name, pg_get_constraintdef(oid) AS definition
  FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`;

/** Lets rows come in any order, past the triggers. Gives the SQL that puts all back, which checks every reference. */
async function loosen(client: Client, tables: Table[]): Promise<string> {
  const { rows: keys } = await client.query<{ table: string; name: string; definition: string }>(
    FOREIGN_KEYS,
  );
  const off = [
    ...keys.map((key) => `ALTER TABLE ${key.table} DROP CONSTRAINT ${quoted(key)}`),
    // A migration may have put rows in a table, and the backup has those too.
    ...tables.map(
      (table) => `ALTER TABLE ${quoted(table)} DISABLE TRIGGER USER; DELETE FROM ${quoted(table)}`,
    ),
  ];
  await client.query(off.join(";"));
  return [
    ...keys.map((key) => `ALTER TABLE ${key.table} ADD CONSTRAINT ${quoted(key)} ${key.definition}`),
    ...tables.map((table) => `ALTER TABLE ${quoted(table)} ENABLE TRIGGER USER`),
    ...tables.flatMap(sequencesAfterRows),
  ].join(";");
}

const sequencesAfterRows = (table: Table) =>
  table.columns.flatMap(({ sequence, ...column }) =>
    sequence ? `SELECT setval(${escapeLiteral(sequence)}, max(${quoted(column)})) FROM ${quoted(table)}` : [],
  );

async function insert(client: Client, table: Table, names: string[], { rows }: Batch): Promise<void> {
  const casts = names.map((name, index) => {
    const column = table.columns.find((one) => one.name === name);
    if (!column)
      throw new BackupRefusal(`The backup has a column ${name} in ${table.name}, which no migration made.`);
    return `c${index}::${column.type}`;
  });
  const arrays = names.map((_, index) => `$${index + 1}::text[]`);
  await client.query(
    `INSERT INTO ${quoted(table)} (${names.map(escapeIdentifier).join()}) OVERRIDING SYSTEM VALUE
     SELECT ${casts.join()} FROM unnest(${arrays.join()}) AS given (${names.map((_, index) => `c${index}`).join()})`,
    names.map((_, index) => rows.map((row) => row[index])),
  );
}

/** No worker holds a job of a restored database, so those that were running wait again. */
async function requeue(client: Client): Promise<number> {
  const { rows } = await client.query<{ id: string; queue: string }>(
    `UPDATE "Job" SET state = 'queued', progress = 0 WHERE state IN ('queued', 'running') RETURNING id, queue`,
  );
  const execute = async (text: string, values: unknown[]) => (await client.query(text, values)).rows;
  for (const { id, queue } of rows) await queueThrough(execute, queue).add(id);
  return rows.length;
}

/** `ownerUrl` makes the tables, and the role in `url` is granted what serving needs. */
export type Target = { url: string; ownerUrl?: string; isEmbedded: boolean };

type Load = {
  path: string;
  /** Of the backup as it was checked. */
  sha256: string;
  /** Rows of `Secret` that describe the old servers, and not the data. */
  withoutSecrets: string[];
  /** Hears the hashes of the events that an unused server has left, before anything is changed. It may refuse. */
  approve: (discarded: string[]) => void;
  /** For what is restored outside the database. If it fails, so does the load, which can then be repeated. */
  beforeCommit: () => Promise<void>;
};

async function loadRows(client: Client, { path, sha256, withoutSecrets, beforeCommit }: Load) {
  const backup = await openBackup(path);
  const { migrations, tables: columns } = backup.heading;
  // Committed first, since a value that a migration adds to an enum cannot be used until then.
  await runMigrations(client, migrations.length);
  await installQueues(client);

  await client.query(`BEGIN; ${PLAIN_SETTINGS}`);
  const tables = await readTables(client);
  const tighten = await loosen(client, tables);
  for await (const batch of backup.batches) {
    const table = tables.find(({ name }) => name === batch.table);
    if (table) await insert(client, table, columns[table.name] ?? [], batch);
  }
  if (backup.sha256 !== sha256) throw new BackupRefusal("The file changed while it was being restored.");
  await client.query('DELETE FROM "Secret" WHERE name = ANY ($1)', [withoutSecrets]);
  const jobs = await requeue(client);
  await client.query(`${tighten}; ANALYZE ${tables.map(quoted).join()}`);
  await beforeCommit();
  // The later migrations join this transaction, so the rows are committed with them or not at all.
  const migrated = await runMigrations(client);
  await client.query("COMMIT");
  return {
    jobs,
    migrated,
    foreignTables: Object.keys(columns).filter((name) => !tables.some((one) => one.name === name)),
  };
}

/** All of the backup or none of it, at this build's schema. A failure leaves a database that counts as unused. */
export const loadDatabase = ({ url, ownerUrl, isEmbedded }: Target, load: Load) =>
  withClient(ownerUrl ?? url, async (client) => {
    const unlock = await lockMigrations(client);
    try {
      await demandOwner(client);
      load.approve(await demandUnused(client));
      if (!isEmbedded) await demandAlone(client);
      const role = await withClient(url, roleOf);
      await dropSchema(client);
      const loaded = await loadRows(client, load);
      if (role !== (await roleOf(client))) await grantApplication(client, role);
      return loaded;
    } finally {
      // With the connection lost, the server does both by itself.
      await client.query("ROLLBACK").then(unlock, () => {});
    }
  });

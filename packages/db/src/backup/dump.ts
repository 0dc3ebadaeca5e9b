import type { Client } from "pg";
import { appliedMigrations } from "../migrate";
import { withClient } from "../with-client";
import { type Column, PLAIN_SETTINGS, quoted, readTables, type Table } from "./catalogue";
import { BackupRefusal, type Batch, type Row, writeBackup } from "./file";

const BATCH = { bytes: 4 * 2 ** 20, rows: 2000 };
/** Last of the records and in order, so that a reader can check the chains as they pass. */
const EVENTS = { name: "AuditEvent", order: "ORDER BY chain, sequence" };

/** A file that the snapshot held was purged before it could be copied. Another attempt will not need it. */
export class SnapshotOvertaken extends BackupRefusal {}

const asText = (columns: Column[]) => columns.map((column) => `${quoted(column)}::text`).join();

const select = async (client: Client, text: string, values?: Row) =>
  (await client.query<Row>({ text, values, rowMode: "array" })).rows;

/** As many as fit in a batch if each were the table's largest. A value's length is known without reading it. */
async function rowsAtOnce(client: Client, table: Table): Promise<number> {
  const long = table.columns.filter(({ type }) => type === "text" || type === "bytea");
  const size = ["1", ...long.map((column) => `coalesce(octet_length(${quoted(column)}), 0)`)].join(" + ");
  const [row] = await select(client, `SELECT max(${size})::text FROM ${quoted(table)}`);
  return Math.min(Math.ceil(BATCH.bytes / Number(row?.[0] ?? 1)), BATCH.rows);
}

async function* readInSnapshot(client: Client, table: Table): AsyncGenerator<Batch> {
  const count = await rowsAtOnce(client, table);
  // Sorted within, where the columns are not yet text.
  const source = `(SELECT * FROM ${quoted(table)} ${table.name === EVENTS.name ? EVENTS.order : ""}) AS stored`;
  await client.query(`DECLARE batches NO SCROLL CURSOR FOR SELECT ${asText(table.columns)} FROM ${source}`);
  for (let rows: Row[]; (rows = await select(client, `FETCH ${count} FROM batches`)).length > 0;)
    yield { table: table.name, rows };
  await client.query("CLOSE batches");
}

const keyOf = ({ columns }: Table) => columns.filter(({ isKey }) => isKey);

const holdsFiles = (table: Table) =>
  table.isNeverUpdated && keyOf(table).length > 0 && table.columns.some(({ type }) => type === "bytea");

async function* readByKey(client: Client, table: Table, keys: Row[]): AsyncGenerator<Batch> {
  const where = keyOf(table).map((column, index) => `${quoted(column)} = $${index + 1}`);
  const text = `SELECT ${asText(table.columns)} FROM ${quoted(table)} WHERE ${where.join(" AND ")}`;
  for (const key of keys) {
    const rows = await select(client, text, key);
    if (rows.length === 0) throw new SnapshotOvertaken("Files kept being deleted meanwhile. Try again.");
    yield { table: table.name, rows };
  }
}

async function* readAll(client: Client, tables: Table[], isEmbedded: boolean): AsyncGenerator<Batch> {
  // A transaction has the embedded database to itself. Files are most of its bytes and never change, so the
  // snapshot only lists them, and others are served while they are copied.
  const later = new Map<Table, Row[]>();
  for (const table of tables) {
    if (isEmbedded && holdsFiles(table))
      later.set(table, await select(client, `SELECT ${asText(keyOf(table))} FROM ${quoted(table)}`));
    else yield* readInSnapshot(client, table);
  }
  await client.query("COMMIT");
  for (const [table, keys] of later) yield* readByKey(client, table, keys);
}

export type Source = { url: string; isEmbedded: boolean };

/** Writes every table as it was at one moment. The job queue is left out: it only repeats ids from `Job`. */
export const dumpDatabase = <Extra>({ url, isEmbedded }: Source, path: string, extra: Extra) =>
  withClient(url, async (client) => {
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_SETTINGS}`);
    const migrations = await appliedMigrations(client);
    if (migrations.length === 0) throw new BackupRefusal("This database holds no Priorwork data.");
    const tables = (await readTables(client)).toSorted(
      (a, b) => Number(a.name === EVENTS.name) - Number(b.name === EVENTS.name),
    );
    const { rows } = await client.query<{ now: Date }>("SELECT now()");
    const heading = {
      createdAt: rows[0]?.now.toISOString() ?? "",
      migrations,
      tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((one) => one.name)])),
      extra,
    };
    await writeBackup(path, heading, readAll(client, tables, isEmbedded));
  });

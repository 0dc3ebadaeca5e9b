import { randomBytes } from "node:crypto";
import { connect, type Database } from "./connect";
import type { RunningDatabase } from "./embedded/socket-server";
import { startInMemory } from "./in-memory";
import { migrate } from "./migrate";
import { withClient } from "./with-client";

export interface TestDatabase extends RunningDatabase {
  db: Database;
}

/** A fresh, migrated database: embedded, or on the server that TEST_DATABASE_URL names. */
export async function createTestDatabase(connections?: number): Promise<TestDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const { url, close } = serverUrl ? await createEmptyDatabase(serverUrl) : await startInMemory();
  if (serverUrl) await migrate(url);
  const db = connect(url, connections);
  return {
    db,
    url,
    async close() {
      await db.$disconnect();
      await close();
    },
  };
}

/** A new database on a Postgres server, which closing drops. */
export async function createEmptyDatabase(serverUrl: string): Promise<RunningDatabase> {
  const name = `priorwork_test_${randomBytes(8).toString("hex")}`;
  const run = async (sql: string) => {
    await withClient(serverUrl, (client) => client.query(sql));
  };
  await run(`CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, close: () => run(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/** The same, with an owner and a role for the application, as docker/roles.sql makes them. */
export async function createEmptyDatabaseWithRoles(serverUrl: string) {
  const database = await createEmptyDatabase(serverUrl);
  const name = new URL(database.url).pathname.slice(1);
  const password = randomBytes(16).toString("hex");
  const run = (sql: string) => withClient(serverUrl, (client) => client.query(sql));
  await run(`
    CREATE ROLE ${name}_owner LOGIN PASSWORD '${password}';
    CREATE ROLE ${name} LOGIN PASSWORD '${password}';
    ALTER DATABASE ${name} OWNER TO ${name}_owner`);
  const urlOf = (username: string) => Object.assign(new URL(database.url), { username, password }).href;
  return {
    url: urlOf(name),
    ownerUrl: urlOf(`${name}_owner`),
    async close(): Promise<void> {
      await database.close();
      await run(`DROP ROLE ${name}, ${name}_owner`);
    },
  };
}

let copies = 0;

/** Copies every table, and gives a function that puts the copies back: far quicker than setting a scene again. */
export async function snapshot(db: Database): Promise<() => Promise<void>> {
  const copy = `copy${++copies}`;
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'`;
  const forEach = (sql: (name: string) => string) => tables.map(({ name }) => sql(name)).join(" ");
  const run = async (sql: string) => {
    await db.$executeRawUnsafe(`DO $$ BEGIN ${sql} END $$`);
  };
  await run(`CREATE SCHEMA ${copy}; ${forEach((name) => `CREATE TABLE ${copy}.${name} AS TABLE ${name};`)}`);
  // A replica fires no triggers, so neither foreign keys nor the append-only tables object.
  const putBack = (name: string) =>
    `DELETE FROM ${name}; INSERT INTO ${name} OVERRIDING SYSTEM VALUE TABLE ${copy}.${name};`;
  return () => run(`SET LOCAL session_replication_role = replica; ${forEach(putBack)}`);
}

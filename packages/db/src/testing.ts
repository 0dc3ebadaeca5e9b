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
export async function createTestDatabase(): Promise<TestDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const { url, close } = serverUrl ? await createEmptyDatabase(serverUrl) : await startInMemory();
  if (serverUrl) await migrate(url);
  const db = connect(url);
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

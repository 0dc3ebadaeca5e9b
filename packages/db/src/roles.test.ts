import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connect } from "./connect";
import { findPowerOverRecords, migrate, MIGRATIONS_TABLE } from "./migrate";
import { queueIn } from "./queue";
import { createEmptyDatabaseWithRoles } from "./testing";
import { withClient } from "./with-client";

const serverUrl = process.env.TEST_DATABASE_URL;
const NOT_PERMITTED = "42501";

describe.runIf(serverUrl)("on a Postgres server with two roles", () => {
  let database;
  const run = (url: string, sql: string) => withClient(url, (client) => client.query(sql));
  beforeAll(async () => void (database = await createEmptyDatabaseWithRoles(serverUrl)));
  afterAll(() => database.close());

  test("the application's role cannot migrate, and is told who can", async () => {
    await expect(migrate(database.url)).rejects.toThrow(/may not apply them.*DATABASE_OWNER_URL/);
  });

  test("of four that migrate together, one applies everything", async () => {
    const results = await Promise.all([1, 2, 3, 4].map(() => migrate(database.url, database.ownerUrl)));
    const { rows } = await run(database.url, `SELECT name FROM ${MIGRATIONS_TABLE} ORDER BY id`);
    expect(results.filter((names) => names.length > 0)).toEqual([rows.map(({ name }) => name)]);
    expect(await migrate(database.url)).toEqual([]);
  });

  test("it lacks the privilege to change any insert-only table or its trigger, a later one included", async () => {
    await run(
      database.ownerUrl,
      `CREATE TABLE "Later" (id text);
       CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Later" EXECUTE FUNCTION refuse_change();
       GRANT ALL ON "Later" TO PUBLIC`,
    );
    await migrate(database.url, database.ownerUrl);
    const { rows: tables } = await run(
      database.ownerUrl,
      `SELECT tgrelid::regclass::text AS name, quote_ident(attname) AS column
       FROM pg_trigger JOIN pg_attribute ON attrelid = tgrelid AND attnum = 1 WHERE tgname = 'insert_only'`,
    );
    expect(tables.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['"AuditEvent"', '"Signature"', '"Version"', '"Later"']),
    );
    const statements = tables.flatMap(({ name, column }) => [
      `UPDATE ${name} SET ${column} = ${column}`,
      `DELETE FROM ${name}`,
      `TRUNCATE ${name} CASCADE`,
      `ALTER TABLE ${name} ADD COLUMN extra text`,
      `ALTER TABLE ${name} DISABLE TRIGGER insert_only`,
      `DROP TRIGGER insert_only ON ${name}`,
      `CREATE OR REPLACE TRIGGER insert_only AFTER INSERT ON ${name} EXECUTE FUNCTION refuse_change()`,
      `DROP TABLE ${name} CASCADE`,
    ]);
    statements.push(
      "SET session_replication_role = replica",
      "DROP FUNCTION refuse_change CASCADE",
      "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'",
      "DROP SCHEMA public CASCADE",
      `CREATE TEMPORARY TABLE "FilePurge" ("fileId" text)`,
      `SET ROLE ${new URL(database.ownerUrl).username}`,
      `DELETE FROM ${MIGRATIONS_TABLE}`,
      `DELETE FROM "User"`,
      `UPDATE "FileChunk" SET position = position`,
    );
    await withClient(database.url, async (client) => {
      for (const sql of statements) {
        await expect(client.query(sql), sql).rejects.toMatchObject({ code: NOT_PERMITTED });
      }
      expect((await client.query(`INSERT INTO "Later" VALUES ('kept')`)).rowCount).toBe(1);
    });
  });

  test("it can work the queue", async () => {
    const db = connect(database.url);
    const id = crypto.randomUUID();
    await db.$transaction(async (tx) => {
      const queue = queueIn(tx, "quick");
      await queue.add(id);
      expect(await queue.take()).toBe(id);
      await queue.putBack(id);
      expect(await queue.take()).toBe(id);
      await queue.remove(id);
    });
    await db.$disconnect();
  });

  test("a role that could get past the triggers is found out", async () => {
    expect(await findPowerOverRecords(database.url)).toBeNull();
    expect(await findPowerOverRecords(database.ownerUrl)).toBe("owns the database or its tables");
    expect(await findPowerOverRecords(serverUrl)).toBe("is a superuser");

    const [role, owner] = [database.url, database.ownerUrl].map((url) => new URL(url).username);
    for (const [privilege, power] of [
      [owner, "owns the database or its tables"],
      ["SET ON PARAMETER session_replication_role", "can switch triggers off"],
    ]) {
      await run(serverUrl, `GRANT ${privilege} TO ${role}`);
      const found = await findPowerOverRecords(database.url);
      await run(serverUrl, `REVOKE ${privilege} FROM ${role}`);
      expect(found).toBe(power);
    }
  });

  test("neither role accepts a database that a later build has migrated", async () => {
    await run(
      database.ownerUrl,
      `INSERT INTO ${MIGRATIONS_TABLE} (name, run_on) VALUES ('9999_later', now())`,
    );
    await expect(migrate(database.url)).rejects.toThrow(/newer than this build.*9999_later/);
    await expect(migrate(database.url, database.ownerUrl)).rejects.toThrow(/newer than this build/);
  });
});

import { once } from "node:events";
import { connect } from "node:net";
import { Client } from "pg";
import { afterAll, beforeEach, expect, test } from "vitest";
import { startInMemory } from "../in-memory";
import { withClient } from "../with-client";

const { url, close } = await startInMemory();
afterAll(close);

const rows = (sql: string) => withClient(url, async (client) => (await client.query(sql)).rows);
beforeEach(async () => {
  await rows("DROP TABLE IF EXISTS notes; CREATE TABLE notes (author int)");
});

test("overlapping transactions get only their own rows and errors", async () => {
  const visit = (author: number) =>
    withClient(url, async (client) => {
      for (let round = 0; round < 15; round++) {
        await client.query("BEGIN");
        await client.query("INSERT INTO notes VALUES ($1)", [author]);
        expect((await client.query("SELECT author FROM notes")).rows).toEqual([{ author }]);
        await expect(client.query("SELECT $1::int", [`x${author}`])).rejects.toThrow(`"x${author}"`);
        await client.query("ROLLBACK");
        await expect(client.query("SELECT $1::int", [`y${author}`])).rejects.toThrow(`"y${author}"`);
        expect((await client.query("SELECT $1::int AS author", [author])).rows).toEqual([{ author }]);
      }
    });
  await Promise.all(Array.from({ length: 12 }, (_, author) => visit(author)));
});

test.each([
  ["signs off", (client: Client) => client.end()],
  ["is cut off", (client: Client) => client.connection.stream.destroy()],
  ["fails and signs off", (client: Client) => client.query("SELECT 1 / $1", [0]).catch(() => client.end())],
])("a client that %s inside a transaction is rolled back", async (_, leave) => {
  const client = new Client(url).on("error", () => {});
  await client.connect();
  await client.query("BEGIN");
  await client.query("INSERT INTO notes VALUES (1)");
  const waiting = rows("INSERT INTO notes VALUES (2)");
  await leave(client);
  await waiting;
  expect(await rows("SELECT author FROM notes")).toEqual([{ author: 2 }]);
});

test("carries a value far larger than one packet", async () => {
  const text = "0123456789".repeat(1_000_000);
  const echoed = await withClient(url, (client) => client.query("SELECT $1::text AS text", [text]));
  expect(echoed.rows[0].text === text).toBe(true);
});

test.each(["short", "0".repeat(64)])("refuses the password %s", async (password) => {
  const guess = Object.assign(new URL(url), { password });
  await expect(withClient(guess.href, (client) => client.query("SELECT 1"))).rejects.toThrow(
    "password authentication failed",
  );
});

test("hangs up on another protocol, and goes on serving", async () => {
  const socket = connect(Number(new URL(url).searchParams.get("port")), "127.0.0.1");
  socket.resume().write("GET / HTTP/1.1\r\n\r\n");
  await once(socket, "close");
  expect(await rows("SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

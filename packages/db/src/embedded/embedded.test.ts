import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, describe, expect, test, vi } from "vitest";
import { withClient } from "../with-client";

const PROGRAM = `
  import { startEmbedded } from ${JSON.stringify(new URL("index.ts", import.meta.url))};
  console.log((await startEmbedded(process.argv[1])).url);`;

const scratch = mkdtempSync(join(tmpdir(), "priorwork-"));
const children: ChildProcess[] = [];

function launch(folder: string) {
  const flags = ["--import=tsx", "--input-type=module", "--liftoff-only"];
  const child = spawn(process.execPath, [...flags, "-e", PROGRAM, folder]);
  children.push(child);
  return child;
}

async function start(folder: string) {
  const child = launch(folder);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once("line", resolve);
    child.on("close", () => reject(new Error(errors)));
  });
  const rows = (sql: string) => withClient(url, async (client) => (await client.query(sql)).rows);
  return { url, rows, crash: () => crash(child) };
}

async function crash(child: ChildProcess) {
  if (child.kill("SIGKILL")) await once(child, "close");
}

afterAll(async () => {
  await Promise.all(children.map(crash));
  rmSync(scratch, { recursive: true });
});

const onUnix = process.platform !== "win32";
const modeOf = (path: string) => statSync(path).mode & 0o777;

describe("one data folder through its life", () => {
  const folder = join(scratch, "a");
  let database: Awaited<ReturnType<typeof start>>;

  test("starts after a first start that was killed half way", async () => {
    mkdirSync(folder, { mode: 0o755 });
    const first = launch(folder);
    await vi.waitUntil(() => existsSync(join(folder, "postgres/data.new/base")), {
      timeout: 50_000,
      interval: 2,
    });
    await crash(first);
    expect(existsSync(join(folder, "postgres/data"))).toBe(false);

    database = await start(folder);
    expect(await database.rows("SELECT 1 AS one")).toEqual([{ one: 1 }]);
  }, 120_000);

  test.runIf(onUnix)("is closed to other accounts, with its socket inside", () => {
    expect([modeOf(folder), modeOf(join(folder, "postgres"))]).toEqual([0o700, 0o700]);
    expect(statSync(join(folder, "postgres/.s.PGSQL.5432")).isSocket()).toBe(true);
  });

  test("refuses a second start, and goes on serving", async () => {
    await expect(start(folder)).rejects.toThrow("already in use by another Priorwork process");
    expect(await database.rows("SELECT 1 AS one")).toEqual([{ one: 1 }]);
  });

  test("has syncing on, by the one method that reaches the disk", async () => {
    const settings = "SELECT current_setting('fsync') fsync, current_setting('wal_sync_method') AS method";
    expect(await database.rows(settings)).toEqual([{ fsync: "on", method: "fsync" }]);
  });

  test("keeps every acknowledged commit, and no half of one, through kill -9", async () => {
    await database.rows("CREATE TABLE ledger (entry int, side int)");
    const acknowledged: number[] = [];
    let entries = 0;
    for (let round = 1; round <= 2; round++) {
      const writers = Array.from({ length: 4 }, () =>
        withClient(database.url, async (client) => {
          for (;;) {
            const entry = ++entries;
            await client.query("BEGIN");
            for (const side of [1, 2])
              await client.query("INSERT INTO ledger VALUES ($1, $2)", [entry, side]);
            await client.query("COMMIT");
            acknowledged.push(entry);
          }
        }),
      );
      const stopped = Promise.allSettled(writers);
      await vi.waitUntil(() => acknowledged.length >= 50 * round, { timeout: 30_000 });
      await database.crash();
      await stopped;

      database = await start(folder);
      const kept = await database.rows("SELECT entry, count(*)::int AS sides FROM ledger GROUP BY entry");
      expect(kept.map(({ entry }) => entry)).toEqual(expect.arrayContaining(acknowledged));
      expect(kept.filter(({ sides }) => sides !== 2)).toEqual([]);
    }
  }, 120_000);
});

test.runIf(onUnix)("works in a shared folder whose path is too long for a socket", async () => {
  const folder = join(scratch, "long name ".repeat(12));
  mkdirSync(folder);
  writeFileSync(join(folder, "notes.txt"), "");
  const before = modeOf(folder);

  const database = await start(folder);
  expect(await database.rows("SELECT 1 AS one")).toEqual([{ one: 1 }]);
  expect(new URL(database.url).searchParams.get("host")).toBe("127.0.0.1");
  expect([modeOf(folder), modeOf(join(folder, "postgres"))]).toEqual([before, 0o700]);
  expect(readdirSync(folder).toSorted()).toEqual(["notes.txt", "postgres"]);
});

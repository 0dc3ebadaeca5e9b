import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connect } from "@priorwork/db";
import { startEmbedded, visitEmbedded } from "@priorwork/db/embedded";
import { createEmptyDatabaseWithRoles } from "@priorwork/db/testing";
import { afterAll, expect, test } from "vitest";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const STORED = pathOf("../../../../packages/services/fixtures/format-1/workspace.backup");
const folder = mkdtempSync(join(tmpdir(), "priorwork-"));
afterAll(() => rmSync(folder, { recursive: true }));

const priorwork = (env, ...args) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      ["--liftoff-only", pathOf("../../dist/priorwork.js"), ...args],
      { env, cwd: folder },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

const contentsIn = ({ stdout, stderr }) => /Holds.*\n.*all intact/.exec(stdout)?.[0] ?? stderr;
const embedded = { PRIORWORK_DATA: join(folder, "data") };
const restored = await priorwork(embedded, "restore", STORED);

test("a workspace is backed up while another process has it open, and cannot be restored over", async () => {
  expect(restored).toMatchObject({ status: 0, stdout: expect.stringContaining("1 unfinished job") });
  const serving = await startEmbedded(embedded.PRIORWORK_DATA);
  try {
    const made = await priorwork(embedded, "backup", "served.backup");
    expect(contentsIn(made)).toBe(contentsIn(restored));
    expect(made.stdout).toContain("sealed outcomes");
    expect((await priorwork(embedded, "restore", STORED)).stderr).toContain("already in use");

    // The way in is good once, and leaves no secret on disk.
    const own = join(embedded.PRIORWORK_DATA, "postgres");
    const url = await (await visitEmbedded(embedded.PRIORWORK_DATA)).nextUrl();
    const files = readdirSync(own).filter((name) => statSync(join(own, name)).isFile());
    const onDisk = files.map((name) => name + readFileSync(join(own, name), "utf8")).join();
    for (const each of [url, serving.url]) expect(onDisk).not.toContain(new URL(each).password);
    const [first, second] = [connect(url), connect(url)];
    expect(await first.project.count()).toBe(2);
    await expect(second.project.count()).rejects.toThrow(/authentication failed/i);
    await Promise.all([first.$disconnect(), second.$disconnect()]);
  } finally {
    await serving.close();
  }
});

test("a folder with no database is refused, and nothing is made", async () => {
  const before = readdirSync(folder);
  expect(await priorwork({}, "backup", "none.backup")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("There is no database in it."),
  });
  expect((await priorwork({}, "restore", "missing.backup")).stderr).toContain("There is no such file");
  expect(readdirSync(folder)).toEqual(before);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "it moves to a server with a restricted role, and back",
  async () => {
    const database = await createEmptyDatabaseWithRoles(process.env.TEST_DATABASE_URL);
    const { url, ownerUrl } = database;
    try {
      const server = { DATABASE_URL: url, PRIORWORK_AUDIT_KEY: "k".repeat(32) };
      const asOwner = { ...server, DATABASE_OWNER_URL: ownerUrl };
      expect((await priorwork(server, "restore", "served.backup")).stderr).toContain("DATABASE_OWNER_URL");
      const moved = await priorwork({ ...asOwner, PRIORWORK_AUDIT_KEY: "" }, "restore", "served.backup");
      expect(contentsIn(moved)).toBe(contentsIn(restored));
      expect(moved.stdout).toContain("PRIORWORK_FORMER_KEYS");
      expect((await priorwork(asOwner, "restore", "served.backup")).stderr).toContain("never overwrites");
      await priorwork(server, "backup", "server.backup");
      const back = await priorwork({ PRIORWORK_DATA: join(folder, "back") }, "restore", "server.backup");
      expect(contentsIn(back)).toBe(contentsIn(restored));
    } finally {
      await database.close();
    }
  },
);

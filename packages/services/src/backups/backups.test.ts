import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { openBackup, writeBackup } from "@priorwork/db/backup";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { signChains } from "../audit/sign-chains";
import { claimJob } from "../jobs/work";
import { addTrial, lock, PASSWORD, PLAN, runJobs, upload, visitor } from "../testing";
import { backUp, checkBackup, restore } from ".";
import { createWorkspace } from "./testing";

const [source, unused] = [await createWorkspace(), await createWorkspace()];
afterAll(() => Promise.all([source.close(), unused.close()]));

const trial = await addTrial(source.db);
const { lead, analyst, projectId, sourceId, at } = trial;
const notary = await app.openNotary(source.audit);
await app.signIn(visitor(source.db), { email: lead.email, password: PASSWORD });
await app.saveVersion(analyst, {
  ...at,
  fields: PLAN,
  note: 'Tabs\t, "quotes", \\N, {braces}, NULL,\n\u2028 and 😀',
});
await runJobs(source.db);
await lock(trial, 1);
await upload(analyst, { projectId, sourceId }, randomBytes(1_200_000));
await app.saveVersion(analyst, { ...at, fields: { ...PLAN, discount: "0.3" } });
await claimJob(source.db, "quick");
await signChains(source.db, notary);

const good = join(source.folder, "good.backup");
await backUp(source, good);

/** By a query of its own, so that it owes nothing to the backup's catalogue. */
async function contentsOf({ db }) {
  const tables =
    await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const contents = {};
  for (const { name } of tables.filter(({ name }) => name !== "migrations")) {
    const row = name === "Job" ? "(t.id, t.input, t.result, t.attempt)" : "t";
    const query = `SELECT md5(${row}::text) AS digest FROM "${name}" t ORDER BY 1`;
    contents[name] = (await db.$queryRawUnsafe(query)).map(({ digest }) => digest);
  }
  return contents;
}
const original = await contentsOf(source);

let copies = 0;
const newPath = () => join(source.folder, `copy-${++copies}`);

function withBytes(bytes) {
  const path = newPath();
  writeFileSync(path, bytes);
  return path;
}

/** As someone would who knows the format, and writes a fresh digest. */
async function rewritten(edit) {
  const { heading, batches } = await openBackup(good);
  const all = [];
  for await (const batch of batches) all.push(batch);
  const rowsOf = (name) => all.find(({ table }) => table === name).rows;
  edit({ heading, rowsOf, column: (table, name) => heading.tables[table].indexOf(name) });
  const path = newPath();
  await writeBackup(path, heading, all);
  return path;
}

test("only its owner can read a backup, and it takes no other file's place", async () => {
  expect(statSync(good).mode & 0o777).toBe(0o600);
  await expect(backUp(source, good)).rejects.toThrow("never overwrites");
  expect(readdirSync(source.folder).filter((name) => name.endsWith(".partial"))).toEqual([]);
  expect(gunzipSync(readFileSync(good)).includes(readFileSync(join(source.audit.folder, "secret")))).toBe(
    false,
  );
});

test("a file that is cut short, altered, newer or no backup is refused, each in its own words", async () => {
  const bytes = readFileSync(good);
  const text = gunzipSync(bytes).toString();
  const flipped = Buffer.from(bytes);
  flipped[bytes.length >> 1] ^= 1;
  const cases = [
    [bytes.subarray(0, bytes.length >> 1), "cut short"],
    [bytes.subarray(0, -4), "cut short"],
    [gzipSync(text.slice(0, text.lastIndexOf('{"sha256"'))), "cut short"],
    [flipped, "altered or damaged"],
    [gzipSync(text.replace("Synthetic trial", "Another trial")), "altered or damaged"],
    [Buffer.concat([bytes, bytes]), "altered or damaged"],
    [gzipSync(text.replace('"version":1', '"version":2')), "has format 2"],
    [gzipSync(text.replace('"],"tables"', '","9999_later"],"tables"')), "from a later build"],
    [Buffer.from("id,event\n1,Y\n"), "not a Priorwork backup"],
    [gzipSync("id,event\n"), "not a Priorwork backup"],
  ];
  for (const [content, words] of cases)
    await expect(restore(withBytes(content), unused)).rejects.toThrow(words);
});

test("a fresh digest does not hide an event that was changed or cut off", async () => {
  const changed = await rewritten(({ rowsOf, column }) => {
    rowsOf("AuditEvent").find((row) => row.includes("version.saved"))[column("AuditEvent", "actorName")] =
      "lead";
  });
  await expect(restore(changed, unused)).rejects.toThrow(/“Synthetic trial”: Event \d+ was altered/);
  const cut = await rewritten(({ rowsOf }) => {
    const rows = rowsOf("AuditEvent");
    rows.splice(
      rows.findLastIndex((row) => row.includes(projectId)),
      1,
    );
  });
  expect((await checkBackup(cut)).broken).toEqual([expect.stringContaining("cut short")]);
});

test("a restore whose checkpoints cannot be written leaves no records", async () => {
  const unwritable = await rewritten(({ heading }) => (heading.extra.checkpoints[0].chain = "x".repeat(300)));
  await expect(restore(unwritable, unused, { allowBroken: true })).rejects.toThrow("ENAMETOOLONG");
  expect(await unused.db.user.count()).toBe(0);
});

test("a restore that fails at its last step leaves nothing, and the next restores every row", async () => {
  const orphaned = await rewritten(({ rowsOf }) => rowsOf("User").pop());
  await expect(restore(orphaned, unused)).rejects.toThrow("foreign key");
  expect(Object.values(await contentsOf(unused)).flat()).toEqual([]);

  expect(await restore(good, unused)).toMatchObject({ jobs: 2, counts: { signature: 1, file: 1 } });
  expect(await contentsOf(unused)).toEqual(original);
});

test("the restored workspace is guarded, finishes its jobs and goes on under a new key", async () => {
  const { db } = unused;
  await expect(db.signature.deleteMany()).rejects.toThrow("is refused");
  await runJobs(db);
  expect(await db.job.count({ where: { state: { in: ["queued", "running"] } } })).toBe(0);
  const team = Object.fromEntries(
    Object.entries(trial).map(([role, one]) => [role, one.db ? { ...one, db } : one]),
  );
  await app.requestReview(team.analyst, {
    ...at,
    number: 2,
    approverIds: [trial.reviewer.userId],
    reason: "Less",
  });
  expect(
    (await db.reviewRequest.findMany()).map(({ position }) => position).toSorted((a, b) => a - b),
  ).toEqual([1, 2]);

  const successor = await app.openNotary(unused.audit);
  expect(await signChains(db, successor)).toEqual([]);
  expect((await successor.knownFingerprints()).toSorted()).toEqual(
    [notary.fingerprint, successor.fingerprint].toSorted(),
  );
  await expect(restore(good, unused, { rewind: true })).rejects.toThrow("never overwrites");
});

test("going back behind signed events needs consent, and keeps their checkpoints", async () => {
  await app.saveDraft(analyst, { ...at, patch: { discount: "0.7" } });
  await signChains(source.db, notary);
  const emptied = await createWorkspace();
  try {
    const sameServer = { ...emptied, audit: source.audit };
    await expect(restore(good, sameServer)).rejects.toThrow(/does not hold:\n {2}“Synthetic trial”: event/);
    const { keptAside } = await restore(good, sameServer, { rewind: true });
    expect(readdirSync(keptAside)).toContain(`${projectId}.json`);
    expect(await signChains(emptied.db, notary)).toEqual([]);
  } finally {
    await emptied.close();
  }
});

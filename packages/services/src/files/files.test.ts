import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addFileSource,
  addTrial,
  createTestDatabase,
  DIED,
  records,
  refusalOf,
  refusedFields,
  runJobs,
  upload,
  workOn,
} from "../testing";
import { sweepUploads } from "./chunks";

const { db, close } = await createTestDatabase();
afterAll(close);

const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const counts = () =>
  Promise.all([
    db.upload.count(),
    db.fileChunk.count(),
    db.storedFile.count(),
    db.job.count(),
    db.dataCut.count(),
    db.auditEvent.count(),
  ]);
const CSV = records("OLD-", "DIED", [
  [2, "Y"],
  [8, "N"],
]);

test("a file of several chunks comes back byte for byte, and its download is on record", async () => {
  const { analyst, viewer, projectId, sourceId } = await addTrial(db);
  const bytes = Uint8Array.from({ length: 1_300_001 }, (_, index) => index % 251);
  const pieces = [bytes.subarray(0, 7), bytes.subarray(7, 1_200_000), bytes.subarray(1_200_000)];
  const { fileId } = await app.uploadFile(analyst, { projectId, sourceId, name: "noise.csv" }, pieces);
  await runJobs(db);
  expect(await app.listFiles(viewer, { projectId, sourceId })).toMatchObject([
    { hash: sha256(bytes), size: bytes.length },
  ]);
  expect(sha256(await buffer((await app.downloadFile(analyst, { projectId, fileId })).chunks))).toBe(
    sha256(bytes),
  );
  expect((await app.listProjectEvents(viewer, { projectId })).events[0].sentence).toBe(
    "analyst downloaded the file “noise.csv” of “Study A”.",
  );
});

describe("an upload leaves nothing", async () => {
  const { lead, analyst, projectId, sourceId } = await addTrial(db);
  const piece = new Uint8Array(700_000);
  const to = { projectId, sourceId, name: "records.csv" };
  async function* brokenOff() {
    yield piece;
    throw new Error("The connection broke.");
  }
  function* endless() {
    for (;;) yield piece;
  }
  function* untouched() {
    yield expect.unreachable("The body was read.");
  }

  test.each([
    [
      "when it breaks off",
      { projectId, name: "a.csv", newCut: "final", confirmUnblinding: true },
      brokenOff(),
      /broke/,
    ],
    ["when it is short", { ...to, statedSize: piece.length + 1 }, [piece], /whole/],
    ["when it is empty", to, [], /empty/],
    ["when it says that it is too large", { ...to, statedSize: 100 * 2 ** 20 + 1 }, untouched(), /100 MB/],
    ["when it turns out too large", { projectId, name: "summaries.csv" }, endless(), /1 MB/],
    [
      "when it would unblind unconfirmed",
      { projectId, name: "a.csv", newCut: "final" },
      untouched(),
      /unblinds/,
    ],
  ])("%s", async (_, input, body, message) => {
    const before = await counts();
    await expect(app.uploadFile(analyst, input, body)).rejects.toThrow(message);
    expect(await counts()).toEqual(before);
  });

  test("when its transaction fails after its job was enqueued", async () => {
    await runJobs(db);
    const before = await counts();
    await db.$executeRaw`ALTER TABLE "AuditEvent" ADD CONSTRAINT planted CHECK (content NOT LIKE '%doomed%')`;
    await expect(upload(analyst, { ...to, name: "doomed.csv" }, CSV)).rejects.toThrow("planted");
    expect([await counts(), await db.$queryRaw`SELECT id FROM pgboss.job`]).toEqual([before, []]);
  });

  test("when its server was killed, once an hour has passed", async () => {
    const createdAt = new Date(Date.now() - 61 * 60_000);
    await db.upload.createMany({ data: [{ id: "old", createdAt }, { id: "young" }] });
    await db.fileChunk.createMany({
      data: ["old", "young"].map((fileId) => ({ fileId, position: 0, bytes: piece })),
    });
    await sweepUploads(db);
    const left = await db.fileChunk.findMany({
      where: { fileId: { in: ["old", "young"] } },
      select: { fileId: true },
    });
    expect(left).toEqual([{ fileId: "young" }]);
  });

  test("when its sender's role ends on the way", async () => {
    async function* demoted() {
      yield piece;
      await app.changeRole(lead, { projectId, userId: analyst.userId, role: "viewer" });
    }
    const chunks = await db.fileChunk.count();
    expect((await refusalOf(app.uploadFile(analyst, to, demoted()))).kind).toBe("forbidden");
    expect(await db.fileChunk.count()).toBe(chunks);
  });
});

test("outcomes unblind as they are uploaded, unless a custodian sends them", async () => {
  const { analyst, custodian, projectId, at } = await addTrial(db);
  const { cutId } = await upload(custodian, { projectId, newCut: "interim" }, CSV);
  expect((await refusalOf(upload(analyst, { projectId, cutId, confirmUnblinding: true }, CSV))).kind).toBe(
    "forbidden",
  );
  expect(await refusedFields(upload(analyst, { projectId, newCut: "final" }, CSV))).toEqual([
    "confirmUnblinding",
  ]);
  expect((await app.getEditor(analyst, at)).unblinding).toBeNull();
  await upload(analyst, { projectId, newCut: "final", confirmUnblinding: true }, CSV);
  expect((await app.getEditor(analyst, at)).unblinding).toMatchObject({ cause: "entry" });
});

test("the reader's question is answered on record, and the answer is pinned with the figures that it gave", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId } = trial;
  const source = await addFileSource(trial, CSV, []);
  const { fileId } = await upload(
    analyst,
    source.at,
    "ID,DIED,START\nA-1,Y,03/04/2020\nA-2,N,04/03/2020\nA-3,N,05/03/2020",
  );
  const file = { projectId, fileId };
  await runJobs(db);
  expect(await app.getFile(analyst, file)).toMatchObject({
    status: "question",
    job: { result: { question: { option: "dateOrder" } } },
  });
  const steps = [{ step: "restrict", column: "START", max: "2020-03-31" }, DIED];
  await expect(source.edit({ fileId, steps })).rejects.toThrow("cannot be read as it is");

  const summaries = [];
  for (const dateOrder of ["dmy", "mdy"]) {
    await app.rereadFile(analyst, { ...file, choices: { dateOrder } });
    await runJobs(db);
    summaries.push((await app.getWorksheet(analyst, source.at)).job.result.summary);
  }
  expect(summaries).toEqual([
    { events: 0, n: 2 },
    { events: 1, n: 1 },
  ]);
  expect((await app.listProjectEvents(analyst, { projectId })).events[0].sentence).toMatch(
    /chose the date order/,
  );
  await source.edit({});
  await source.decide();
  expect((await app.getSource(analyst, source.at)).harmonization.records.files[0].choices.dateOrder).toBe(
    "mdy",
  );
});

/** The tables, in any schema, that hold this text, as text or as bytes. */
async function tablesHolding(text: string): Promise<string[]> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss')`;
  const holding = [];
  for (const { name } of tables) {
    const sql = `SELECT 1 FROM ${name} AS t WHERE t::text ILIKE $1 OR t::text LIKE $2`;
    const rows = await db.$queryRawUnsafe<unknown[]>(
      sql,
      `%${text}%`,
      `%${Buffer.from(text).toString("hex")}%`,
    );
    if (rows.length > 0) holding.push(name);
  }
  return holding.toSorted();
}

test("a purge takes every cell and identifier, and leaves the hash, the figures and the versions", async () => {
  const trial = await addTrial(db);
  const { lead, analyst, projectId, at } = trial;
  const content = records("PLANTED-", "DIED,SITE", [
    [2, "Y,PLANTED site"],
    [8, "N,PLANTED site"],
    [5, "N,Closed"],
  ]);
  const source = await addFileSource(trial, content, [
    { step: "restrict", column: "SITE", notIn: ["Closed"] },
    DIED,
  ]);
  const file = { projectId, fileId: source.fileId };
  await source.decide();
  await app.saveVersion(analyst, { ...at, fields: {} });
  const byName = { step: "restrict", column: "ID", notIn: ["PLANTED-3"] };
  const { jobId } = await source.edit({ steps: [byName, { ...DIED, event: ["Yes"] }] });
  await app.listProblemRows(analyst, { ...source.at, jobId, problem: 0, cause: 0 });
  await runJobs(db);
  await app.findCodes(analyst, { ...source.at, ...file, column: "ID", search: "planted" });
  expect(await tablesHolding("PLANTED")).toEqual([
    'public."FileChunk"',
    'public."Job"',
    'public."Worksheet"',
  ]);

  await app.purgeFile(lead, { ...file, reason: "The agreement ended" });
  await runJobs(db);
  expect(await tablesHolding("PLANTED")).toEqual([]);
  expect(await db.participantSet.count({ where: { projectId } })).toBe(0);
  expect(await app.getFile(analyst, file)).toMatchObject({
    status: "purged",
    hash: sha256(Buffer.from(content)),
    purge: { author: "lead", reason: "The agreement ended" },
    job: null,
  });
  expect((await refusalOf(app.downloadFile(lead, file))).message).toMatch(/purged/);
  await expect(workOn(analyst, source.at, file)).rejects.toThrow("does not exist");
  expect(await app.getVersion(lead, { ...at, number: 1 })).toMatchObject({
    isOutdated: false,
    context: { sources: [{}, { figures: { events: 2, n: 10 } }] },
  });
  const again = await addFileSource(trial, content, [DIED]);
  expect((await refusalOf(again.decide())).message).toMatch(/same file/);
});

test("a decision pins no participant's own cells, through a warning or a baseline column", async () => {
  const trial = await addTrial(db);
  const content = records("PINNED-", "DIED,DEVIATION", [
    [2, "Y,0"],
    [1, "N,PINNED remark"],
    [8, "N,0"],
  ]);
  const source = await addFileSource(trial, content, [
    { step: "restrict", column: "DEVIATION", notIn: [1] },
    DIED,
  ]);
  const { refusal } = await source.edit({ baseline: [{ column: "ID", kind: "shares" }] });
  expect(refusal).toMatchObject([{ path: "baseline.0.column" }]);
  await source.decide({ decision: null });
  await source.edit({ baseline: [] });
  await source.decide();
  await app.purgeFile(trial.lead, { ...trial.at, fileId: source.fileId, reason: "The agreement ended" });
  expect(await tablesHolding("PINNED")).toEqual([]);
});

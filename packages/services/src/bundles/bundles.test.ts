import { openBundle, writeZip } from "@priorwork/report/bundle";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { sweepUploads } from "../files/chunks";
import {
  addFileSource,
  addPerson,
  addTrial,
  appointTestNotary,
  borrowing,
  changeCut,
  changeSource,
  changeTarget,
  createTestDatabase,
  DIED,
  exportRecord,
  importRecord,
  lock,
  PASSWORD,
  PLAN,
  records,
  refusalOf,
  release,
  runJobs,
  TARGET,
  upload,
  workOn,
} from "../testing";
import { verifyBundle } from "./verify";

const [here, there] = [await createTestDatabase(), await createTestDatabase()];
afterAll(async () => {
  app.appointNotary(undefined);
  await Promise.all([here.close(), there.close()]);
});

const { fingerprint } = appointTestNotary();
const trial = await addTrial(here.db);
const { lead, analyst, reviewer, custodian, viewer, projectId, targetId, at } = trial;
const REGISTERED = { name: "Synthetic trial", masking: "doubleBlind", registryNumber: "SYN-001" } as const;
await app.updateProject(lead, { projectId, ...REGISTERED });
await app.saveVersion(analyst, { ...at, fields: PLAN });
await lock(trial, 1);
const outcomes = { [targetId]: { control: { events: 7919, n: 48611 } } };
const { id: cutId } = await app.enterCut(custodian, { projectId, kind: "final", outcomes });
await upload(custodian, { projectId, cutId, name: "whispered.csv" }, "ID,DIED\nWhispered,Y");
await app.runVersion(custodian, { ...at, number: 1, cutId });
await runJobs(here.db);

const blind = await exportRecord(custodian, { projectId, files: true });
await release(lead, { projectId, cutId });
const open = await exportRecord(viewer, { projectId });

const textsIn = async (zip) =>
  Object.fromEntries(
    Array.from((await openBundle(zip)).members, ([path, { bytes }]) => [path, Buffer.from(bytes).toString()]),
  );

test("sealed outcomes stay out, even for a custodian, until their release", async () => {
  const [before, after] = [await textsIn(blind), await textsIn(open)];
  expect(Object.keys(before).filter((path) => /cuts|files|final/.test(path))).toEqual([]);
  expect(Object.values(before).join()).not.toMatch(/\b(7919|48611)\b|whispered/i);
  expect(before["README.txt"]).toContain("The data cut “Final” is sealed.");
  expect(before["documents/draft-plan-1-adverse-event-by-day-30.pdf"]).toMatch(/^%PDF/);
  expect((await verifyBundle(blind)).record).toMatchObject({ isBlind: true, sealedCuts: ["Final"] });
  expect(after["cuts/final/revision-1.json"]).toContain('"events":7919');
});

test("a plan that cannot be written yet is named, before the export and in it", async () => {
  const own = await addTrial(here.db);
  const design = { "planned.n": "10", "design.treatment.n": "10", "design.effect": "-0.1" };
  const rule = { "success.0.below": "0", "success.0.probability": "0.9" };
  await app.saveVersion(own.analyst, { ...own.at, fields: { ...PLAN, ...design, ...rule } });
  const lacking = /There is no analysis plan of version 1 .*has\s+not\s+been\s+computed/s;
  expect((await app.describeExport(own.lead, own)).lackingPlans.join()).toMatch(lacking);
  const { bytes } = await app.exportBundle(own.lead, { projectId: own.projectId, files: false });
  expect((await textsIn(bytes))["README.txt"]).toMatch(lacking);
});

test("an export is on record, as a view of open outcomes too", async () => {
  const { events } = await app.listProjectEvents(lead, { projectId, limit: 2 });
  expect(events.map(({ sentence }) => sentence)).toEqual([
    "viewer viewed the outcomes of “Final”.",
    "viewer exported the record as a bundle, without participants' files.",
  ]);
});

test("only someone who may download files can include them, and a purged one stays out", async () => {
  expect((await refusalOf(app.exportBundle(reviewer, { projectId, files: true }))).kind).toBe("forbidden");
  const other = await addTrial(here.db);
  const rows = records("HIST-", "DIED", [
    [10, "Y"],
    [30, "N"],
  ]);
  const steps = [{ step: "restrict", column: "ID", notIn: ["HIST-3"], reason: "Withdrew consent" }, DIED];
  const source = await addFileSource(other, rows, steps);
  await source.decide();
  const place = { projectId: other.projectId };
  expect((await app.describeExport(other.lead, place)).sourcesNamingParticipants).toHaveLength(1);
  await app.purgeFile(other.lead, { ...place, fileId: source.fileId, reason: "The agreement ended" });
  const { record } = await verifyBundle(await exportRecord(other.lead, { ...place, files: true }));
  expect(record.hasFiles).toBe(false);
});

test("an honest record with a winding history verifies", async () => {
  const other = await addTrial(here.db);
  const { lead, analyst, reviewer, custodian, projectId, targetId, sourceId, at } = other;
  const signing = { projectId, password: PASSWORD };
  await changeTarget(analyst, { ...at, ...TARGET, name: "Ереван", population: "Adults over 40" });
  await changeSource(analyst, { projectId, sourceId, name: "Renamed", harmonization: borrowing(targetId) });
  const { id: secondId } = await app.createTarget(analyst, { projectId, ...TARGET });
  await app.reorderTargets(analyst, { projectId, targetIds: [secondId, targetId] });
  for (const discount of ["0.5", "0.4", "0.5"])
    await app.saveVersion(analyst, { ...at, fields: { ...PLAN, discount } });
  await lock(other, 3);
  const [{ id: signatureId }] = (await app.getReview(reviewer, { ...at, number: 3 })).signatures;
  await app.withdrawSignature(reviewer, { ...signing, signatureId, reason: "A doubt" });

  const rows = records("NOW-", "ARM,DIED", [
    [8, "P,Y"],
    [22, "P,N"],
    [4, "D,Y"],
    [27, "D,N"],
  ]);
  const { fileId, cutId } = await upload(custodian, { projectId, newCut: "interim" }, rows);
  const steps = [DIED, { step: "split", column: "ARM", control: ["P"], treatment: ["D"] }];
  const { jobId } = await workOn(custodian, { ...at, cutId }, { fileId, participant: "ID", steps });
  await app.recordCut(custodian, { ...at, cutId, jobId, window: "Day 30" });
  await app.runVersion(custodian, { ...at, number: 3, cutId });
  await runJobs(here.db);
  await release(lead, { projectId, cutId });
  const { cutId: bareId } = await upload(custodian, { projectId, newCut: "final" }, "ID\nNOW-1");
  await release(lead, { projectId, cutId: bareId });
  const corrected = { [targetId]: { control: { events: 9, n: 30 } } };
  await changeCut(analyst, { projectId, cutId, outcomes: corrected, reason: "entryError" });
  await app.runVersion(analyst, { ...at, number: 3, cutId });
  await runJobs(here.db);
  const [{ id: runId, hash }] = (await app.getVersion(lead, { ...at, number: 3 })).runs;
  await app.signRun(reviewer, { ...signing, runId, hash, hasSeenOutcomes: true });
  await app.declarePlanned(analyst, { ...at, number: 3, name: "../SAP.PDF", reason: "Page 4" }, [
    Buffer.from("abc"),
  ]);
  await exportRecord(lead, { projectId });

  const { checks, record } = await verifyBundle(await exportRecord(lead, { projectId, files: true }));
  expect(checks.flatMap(({ findings }) => findings)).toEqual([]);
  expect(checks.find(({ name }) => name === "Steps").summary).toMatch(/^1 set applied/);
  expect(record.targets.map(({ name }) => name)).toEqual([TARGET.name, "Ереван"]);
  expect(record.signatures.map(({ member }) => member?.split("/").slice(-2).join("/"))).toEqual([
    "version-3/version.json",
    "version-3/version.json",
    "interim-1/revision-1.json",
    undefined,
    "version-3/result-interim-1-revision-2.json",
  ]);
});

const importer = await addPerson(there.db, "importer");

async function rowCounts() {
  const tables = await there.db
    .$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const counts = {};
  for (const { name } of tables)
    [{ n: counts[name] }] = await there.db.$queryRawUnsafe(`SELECT count(*)::int AS n FROM "${name}"`);
  return counts;
}

test("a bundle that is refused changes nothing", async () => {
  const before = await rowCounts();
  const members = new Map(Array.from((await openBundle(open)).members, ([path, { bytes }]) => [path, bytes]));
  members.delete("labels.json");
  expect(await importRecord(importer, await writeZip(members, new Date()))).toMatchObject({
    state: "refused",
    findings: [{ member: "labels.json" }],
  });
  expect((await importRecord(importer, Buffer.from("ID,DIED"))).message).toContain("not a zip file");
  expect((await importRecord(importer, open.subarray(0, 2000))).message).toContain("cut short");
  expect((await refusalOf(app.uploadBundle(importer, { statedSize: 2 ** 30 }, []))).kind).toBe("tooLarge");
  expect(await rowCounts()).toEqual(before);
});

test("an import that nobody finishes is replaced by the next, or swept away", async () => {
  const before = await rowCounts();
  await app.uploadBundle(importer, {}, [open]);
  await app.uploadBundle(importer, {}, [blind]);
  expect(await there.db.upload.count()).toBe(1);
  await there.db.upload.updateMany({ data: { createdAt: new Date(0) } });
  await sweepUploads(there.db);
  expect(await rowCounts()).toEqual(before);
});

test("another server reads it, gives the same bytes back, and takes nothing into its projects", async () => {
  const before = await rowCounts();
  const { importId } = await importRecord(importer, open);
  const grown = Object.entries(await rowCounts()).filter(([name, count]) => count !== before[name]);
  expect(grown.map(([name]) => name).toSorted()).toEqual([
    "AuditEvent",
    "FileChunk",
    "ImportReader",
    "ImportedBundle",
  ]);
  expect(await importRecord(importer, open)).toEqual({ state: "imported", importId });

  expect((await app.getImport(importer, { importId })).origin).toMatchObject({ fingerprint, isOwnKey: true });
  appointTestNotary();
  const { origin, run, signatures } = await app.getImportedVersion(importer, {
    importId,
    rank: 1,
    number: 1,
  });
  expect(origin).toMatchObject({ fingerprint, isOwnKey: false });
  const [stored] = (await app.getVersion(lead, { ...at, number: 1 })).runs;
  expect([run.result, run.labels]).toEqual([stored.result, stored.labels]);
  expect(signatures).toMatchObject([{ name: "reviewer", meaning: "approval" }]);

  const bytesOf = async (document?) => {
    const pieces = [];
    for await (const piece of (await app.downloadImport(importer, { importId, document })).chunks)
      pieces.push(piece);
    return Buffer.concat(pieces);
  };
  expect((await bytesOf()).equals(open)).toBe(true);
  expect((await bytesOf("documents/draft-plan-1-adverse-event-by-day-30.pdf")).toString()).toMatch(/^%PDF/);

  await app.deleteImport(importer, { importId });
  expect({ ...(await rowCounts()), AuditEvent: 0 }).toEqual({ ...before, AuditEvent: 0 });
});

test("whoever can read a trial's imported outcomes cannot sign for it as blind", async () => {
  const again = await addTrial(there.db);
  await app.updateProject(again.lead, { projectId: again.projectId, ...REGISTERED });
  await app.saveVersion(again.analyst, { ...again.at, fields: PLAN });
  const { importId } = await importRecord(importer, open);
  await app.addImportReader(importer, { importId, email: again.reviewer.email });
  expect((await refusalOf(lock(again, 1))).problems).toMatchObject([{ field: "hasSeenOutcomes" }]);
});

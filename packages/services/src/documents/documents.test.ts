import { createHash } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  createTestDatabase,
  lock,
  PASSWORD,
  PLAN,
  refusalOf,
  refusedFields,
  release,
  runJobs,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } };
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const eventsOf = async ({ projectId }, type) =>
  (await db.auditEvent.findMany({ where: { chain: projectId, type } })).map(
    ({ content }) => JSON.parse(content).data,
  );

async function addPlanned() {
  const trial = await addTrial(db);
  await app.saveVersion(trial.analyst, { ...trial.at, fields: PLAN });
  await runJobs(db);
  const enter = async () =>
    (
      await app.enterCut(trial.custodian, {
        projectId: trial.projectId,
        kind: "final",
        outcomes: { [trial.targetId]: OUTCOMES },
      })
    ).id;
  return { ...trial, plan: { ...trial.at, number: 1, kind: "plan" }, enter };
}

async function download(person, choice) {
  const { fileId } = await app.prepareDocument(person, { ...choice, format: "html" });
  await runJobs(db);
  const { name, bytes } = await app.downloadDocument(person, { ...choice, fileId, format: "html" });
  return { fileId, name, text: Buffer.from(bytes).toString() };
}

const toSign = async (person, choice, hasSeenOutcomes = false) => ({
  ...choice,
  hash: (await app.getDocument(person, choice)).made.hash,
  password: PASSWORD,
  hasSeenOutcomes,
});

test("a plan is signed once its version is locked, by an independent reader, as the page showed it", async () => {
  const trial = await addPlanned();
  const { plan, reviewer, analyst } = trial;
  const unlocked = await toSign(reviewer, plan);
  expect((await refusalOf(app.signDocument(reviewer, unlocked))).message).toMatch(/is not locked/);
  await lock(trial, 1);
  expect((await refusalOf(app.signDocument(reviewer, unlocked))).message).toMatch(/showed other content/);
  const signing = await toSign(reviewer, plan);
  expect((await refusalOf(app.signDocument(analyst, signing))).kind).toBe("conflict");
  expect(await refusedFields(app.signDocument(reviewer, { ...signing, password: "another" }))).toEqual([
    "password",
  ]);
  expect(await db.signedDocument.count({ where: { version: { targetId: trial.targetId } } })).toBe(0);

  const draft = await download(trial.viewer, plan);
  expect(draft).toMatchObject({
    name: "analysis-plan-v1-draft.html",
    text: expect.stringContaining("DRAFT"),
  });
  expect(await eventsOf(trial, "document.downloaded")).toMatchObject([
    { signed: false, hash: sha256(draft.text) },
  ]);
});

test("a signed document is kept byte for byte, through a change of the record and a withdrawal", async () => {
  const trial = await addPlanned();
  const { plan, reviewer, viewer, lead, projectId } = trial;
  await lock(trial, 1);
  await app.signDocument(reviewer, await toSign(reviewer, plan));
  const signed = await download(viewer, plan);
  expect(signed.text).not.toContain("DRAFT");

  const files = await db.documentFile.findMany({ where: { signatureId: signed.fileId } });
  expect(files.map(({ format }) => format).toSorted()).toEqual(["docx", "html", "pdf"]);
  const stored = await eventsOf(trial, "document.stored");
  expect(new Set(stored.map(({ hash }) => hash))).toEqual(new Set(files.map(({ bytes }) => sha256(bytes))));
  await expect(db.documentFile.deleteMany()).rejects.toThrow(/records are permanent/);

  await app.updateProject(lead, { projectId, name: "Renamed trial", masking: "doubleBlind" });
  await app.withdrawSignature(reviewer, {
    projectId,
    signatureId: signed.fileId,
    password: PASSWORD,
    reason: "I misread it",
  });
  await runJobs(db);
  const {
    made,
    signed: [listed],
  } = await app.getDocument(viewer, plan);
  expect(made).toMatchObject({ document: { stamp: { draft: true, label: "Prespecified" } }, signatures: [] });
  expect(listed.signatures).toMatchObject([{ withdrawn: { reason: "I misread it" } }]);
  const [second, first] = await Promise.all(
    listed.copies.map(async ({ signatureId: fileId }) =>
      Buffer.from(
        (await app.downloadDocument(viewer, { projectId, fileId, format: "html" })).bytes,
      ).toString(),
    ),
  );
  expect(first).toBe(signed.text);
  expect(second).toMatch(/WITHDRAWN.*I misread it.*DRAFT/s);
  expect(second).not.toContain("Renamed trial");
});

test("a closed report reaches the custodian alone, and leaves no mark in the trail until the release", async () => {
  const trial = await addPlanned();
  const { plan, custodian, lead, projectId } = trial;
  await lock(trial, 1);
  const before = (await app.getDocument(lead, plan)).made.hash;
  const cutId = await trial.enter();
  const report = { ...plan, kind: "report", cutId };
  const blinded = await app.getDocument(lead, report);
  await app.runVersion(custodian, { ...plan, cutId });
  await runJobs(db);

  const closed = await download(custodian, report);
  expect(closed.name).toContain("CLOSED");
  expect(closed.text).toMatch(/Closed results report.*18\/90/s);
  expect(await app.getDocument(lead, report)).toEqual(blinded);
  expect(blinded).toMatchObject({ made: null, cuts: [], reason: expect.stringContaining("sealed") });
  for (const ask of [app.downloadDocument, app.getDocumentFile])
    expect((await refusalOf(ask(lead, { projectId, fileId: closed.fileId, format: "html" }))).kind).toBe(
      "notFound",
    );
  expect(await eventsOf(trial, "document.downloaded")).toEqual([]);
  expect((await app.getDocument(custodian, plan)).made.hash).toBe(before);

  await release(lead, { projectId, cutId });
  const { made } = await app.getDocument(lead, report);
  expect(made).toMatchObject({ closed: false, document: { title: "Results report" } });
  expect((await app.getDocument(lead, plan)).made.hash).toBe(before);
  expect(await refusedFields(app.signDocument(trial.reviewer, await toSign(trial.reviewer, report)))).toEqual(
    ["hasSeenOutcomes"],
  );
});

test("a version saved after unblinding has a plan without outcomes, and a report that waits for the plan in force", async () => {
  const trial = await addPlanned();
  const { analyst, lead, projectId } = trial;
  await lock(trial, 1);
  const cutId = await trial.enter();
  await release(lead, { projectId, cutId });
  await app.saveVersion(analyst, { ...trial.at, cutId, fields: { ...PLAN, discount: "0.9" } });
  const [plan, report] = ["plan", "report"].map((kind) => ({ ...trial.at, number: 2, kind, cutId }));
  expect((await app.getDocument(lead, report)).reason).toMatch(/has no result on “Final” yet/);
  await runJobs(db);

  const { document } = (await app.getDocument(lead, plan)).made;
  expect(document.stamp.label).toBe("Post hoc");
  expect(JSON.stringify(document)).not.toContain("18/90");
  const { sections } = (await app.getDocument(lead, report)).made.document;
  expect(sections.map(({ title }) => title).join()).toContain(
    "version 1: prespecified,Results of version 2: post hoc",
  );
});

test("an open report is the same for a custodian who has tried settings on a sealed cut", async () => {
  const trial = await addPlanned();
  const { custodian, lead, projectId, targetId, at } = trial;
  await lock(trial, 1);
  const outcomes = { [targetId]: OUTCOMES };
  const { id: sealedId } = await app.enterCut(custodian, { projectId, kind: "interim", outcomes });
  const cutId = await trial.enter();
  await release(lead, { projectId, cutId });
  await runJobs(db);
  await app.logTries(custodian, { ...at, cutId: sealedId, analyses: [{ discount: 0.9 }] });
  const report = { ...trial.plan, kind: "report", cutId };
  const [own, teams] = [await app.getDocument(custodian, report), await app.getDocument(lead, report)];
  expect(own.cuts).toContainEqual(expect.objectContaining({ id: sealedId, sealed: true }));
  expect(own.made.hash).toBe(teams.made.hash);
});

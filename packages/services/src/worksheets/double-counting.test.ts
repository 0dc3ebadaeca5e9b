import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addFileSource,
  addTrial,
  changeCut,
  createTestDatabase,
  DIED,
  type Person,
  race,
  records,
  refusalOf,
  refusedFields,
  type Trial,
  upload,
  usableAtAnyDiscount,
  workOn,
  release,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const study = (prefix: string, survivors = 8) =>
  records(prefix, "DIED,SIDE", [
    [2, "Y,A"],
    [1, "Y,B"],
    [4, "N,B"],
    [survivors, "N,A"],
  ]);
const SPLIT = { step: "split", column: "SIDE", control: ["A"], treatment: ["B"] };

/** A final cut from a file, split by arm. */
async function addCut({ projectId, at }: Trial, person: Person, file: string) {
  const { fileId, cutId } = await upload(
    person,
    { projectId, newCut: "final", confirmUnblinding: true },
    file,
  );
  const { jobId } = await workOn(
    person,
    { ...at, cutId },
    { fileId, participant: "ID", steps: [DIED, SPLIT] },
  );
  const record = (entry = {}) => app.recordCut(person, { ...at, cutId, jobId, window: "Day 30", ...entry });
  return { cutId, jobId, record };
}

describe("two sources", () => {
  test("cannot use one file, even with no identifiers", async () => {
    const trial = await addTrial(db);
    await (await addFileSource(trial, study("OLD-"), [DIED])).decide();
    const copy = await addFileSource(trial, study("OLD-"), [DIED]);
    await copy.edit({ participant: "" });
    expect((await refusalOf(copy.decide({ whyNoParticipant: "None" }))).message).toMatch(/same file/);
    expect(await usableAtAnyDiscount(trial, copy.sourceId)).toBe(false);
    await copy.decide({ decision: "doNotBorrow" });
  });

  test("cannot share participants, whichever is decided first and whatever reason is given", async () => {
    const trial = await addTrial(db);
    const older = await addFileSource(trial, study("ABC123-"), [DIED]);
    const newer = await addFileSource(trial, study("abc123-", 20), [DIED]);
    await newer.decide();
    const refusal = await refusalOf(older.decide({ distinctFrom: { [newer.sourceId]: "They differ" } }));
    expect(refusal.message).toMatch(/shares 15 identifiers.*cannot count twice/);
    expect(await usableAtAnyDiscount(trial, older.sourceId)).toBe(false);
    expect(await usableAtAnyDiscount(trial, newer.sourceId)).toBe(true);
  });

  test("that are decided at the same moment cannot either", async () => {
    const trial = await addTrial(db);
    const sources = [
      await addFileSource(trial, study("XYZ-"), [DIED]),
      await addFileSource(trial, study("XYZ-", 9), [DIED]),
    ];
    expect(await race(sources.map(({ decide }) => decide()))).toEqual(["done", "invalid"]);
  });

  test("cannot be one study exported again after a purge", async () => {
    const trial = await addTrial(db);
    const first = await addFileSource(trial, study("OLD-"), [DIED]);
    await first.decide();
    await app.purgeFile(trial.lead, { ...trial.at, fileId: first.fileId, reason: "The agreement ended" });
    const again = await addFileSource(trial, study("OLD-").replaceAll(",", ";"), [DIED]);
    expect(await refusedFields(again.decide())).toEqual([`distinctFrom.${first.sourceId}`]);
    expect(await usableAtAnyDiscount(trial, again.sourceId)).toBe(false);
  });

  test("need a reason if a file gives the very figures that were typed for the other", async () => {
    const trial = await addTrial(db);
    const file = records("OLD-", "DIED", [
      [24, "Y"],
      [96, "N"],
    ]);
    const source = await addFileSource(trial, file, [DIED]);
    expect((await refusalOf(source.decide())).message).toMatch(/same figures as “Study A”/);
    await source.decide({ distinctFrom: { [trial.sourceId]: "Another country" } });
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(true);
  });

  test.each(["", "P", "101-"])("may share serial numbers after “%s”, given a reason", async (prefix) => {
    const trial = await addTrial(db);
    const first = await addFileSource(trial, study(prefix), [DIED]);
    const second = await addFileSource(trial, study(prefix, 9), [DIED]);
    await first.decide();
    expect(await refusedFields(second.decide())).toEqual([`distinctFrom.${first.sourceId}`]);
    await second.decide({ distinctFrom: { [first.sourceId]: "Another country, ten years apart" } });
    for (const { sourceId } of [first, second]) expect(await usableAtAnyDiscount(trial, sourceId)).toBe(true);
  });
});

describe("the current trial", () => {
  test("comes from a file by the same rules, and a correction needs its reason", async () => {
    const trial = await addTrial(db);
    const { analyst, projectId, targetId, at } = trial;
    const { cutId, record } = await addCut(trial, analyst, study("NEW-"));
    expect((await app.getEditor(analyst, at)).unavailableCuts[0].reason).toMatch(/no outcomes/);
    expect(await refusedFields(record({ window: "Day 90" }))).toEqual(["window"]);
    await record();
    const current = { control: { events: 2, n: 10 }, treatment: { events: 1, n: 5 } };
    expect((await app.getEditor(trial.viewer, at)).cuts).toMatchObject([{ current }]);

    const { jobId } = await workOn(analyst, { ...at, cutId }, { steps: [DIED] });
    expect(await refusedFields(record({ jobId }))).toEqual(["arm"]);
    expect(await refusedFields(record({ jobId, arm: "treatment" }))).toEqual(["correction"]);
    await record({ jobId, arm: "treatment", correction: "derivationAmended" });
    const outcomes = { [targetId]: { treatment: { events: 3, n: 15 } } };
    await changeCut(analyst, {
      projectId,
      cutId,
      outcomes,
      cutoffDate: "2025-01-31",
      reason: "entryError",
    });
    const [{ revisions }] = await app.listCuts(trial.viewer, { projectId });
    expect(revisions.map(({ outcomes }) => outcomes[targetId].records.steps.length)).toEqual([1, 1, 2]);
  });

  test("gives a source its file back once a correction has replaced it", async () => {
    const trial = await addTrial(db);
    const { analyst, projectId, at } = trial;
    const source = await addFileSource(trial, study("OLD-"), [DIED]);
    await source.decide();
    const { cutId, record } = await addCut(trial, analyst, study("OLD-"));
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
    await record();

    const { fileId } = await upload(analyst, { projectId, cutId }, study("NEW-", 30));
    const { jobId } = await workOn(analyst, { ...at, cutId }, { fileId });
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
    await record({ jobId, correction: "entryError" });
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(true);
  });

  test("cannot also be history, and a version saved before that was known cannot be run", async () => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, study("NEW-"), [DIED]);
    await source.decide();
    await app.saveVersion(trial.analyst, { ...trial.at, fields: { discount: "0.001" } });
    const { cutId, record } = await addCut(trial, trial.analyst, study("NEW-", 30));
    await record();
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
    const run = app.runVersion(trial.analyst, { ...trial.at, number: 1, cutId });
    expect((await refusalOf(run)).message).toMatch(/shares 15 identifiers with the current trial's “Final”/);
  });

  test.each([
    ["participants", study("NEW-", 30)],
    ["file", study("NEW-")],
  ])("under seal, tells only its custodian of shared %s", async (_, file) => {
    const trial = await addTrial(db);
    const { analyst, custodian, projectId, at } = trial;
    const { cutId, record } = await addCut(trial, custodian, file);
    await record();
    const probe = await addFileSource(trial, study("NEW-"), [DIED]);
    await probe.decide();
    await app.saveVersion(analyst, { ...at, fields: { discount: "0.001" } });
    expect(await app.listCuts(analyst, { projectId })).toMatchObject([{ files: [], doubleCounted: [] }]);
    expect((await app.getEditor(analyst, at)).unavailableCuts[0].reason).toMatch(/is sealed/);

    expect(await app.listCuts(custodian, { projectId })).toMatchObject([
      { doubleCounted: [{ otherId: probe.sourceId }] },
    ]);
    expect((await app.getEditor(custodian, at)).cuts).toEqual([]);
    expect((await refusalOf(app.runVersion(custodian, { ...at, number: 1, cutId }))).message).toMatch(
      /count twice/,
    );
    await release(trial.lead, { projectId, cutId });
    expect(await usableAtAnyDiscount(trial, probe.sourceId)).toBe(false);
  });

  test("may share serial numbers with a source, on its custodian's reason", async () => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, study(""), [DIED]);
    await source.decide();
    await app.saveVersion(trial.analyst, { ...trial.at, fields: {} });
    const { cutId, record } = await addCut(trial, trial.custodian, study("", 30));
    const run = () => app.runVersion(trial.custodian, { ...trial.at, number: 1, cutId });
    await record();
    expect((await refusalOf(run())).message).toMatch(/serial numbers/);
    await record({
      distinctFrom: { [source.sourceId]: "Enrolled years later" },
      correction: "derivationAmended",
    });
    expect(await run()).toHaveProperty("runId");
  });
});

import { sharpRateChanges } from "@priorwork/domain/harmonization";
import { applyPatch } from "@priorwork/domain/plan";
import { addScenario, editScenario } from "@priorwork/domain/scenarios";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addFileSource,
  addTrial,
  changeTarget,
  createTestDatabase,
  DIED,
  differing,
  records,
  refusalOf,
  refusedFields,
  runJobs,
  TARGET,
  type Trial,
  upload,
  usableAtAnyDiscount,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

/** 28 deaths among 100 by day 90, of which 17 by day 30. */
const TIMED = records("T-STUDY-", "DIED,DAY", [
  [17, "Y,12"],
  [11, "Y,60"],
  [72, "N,90"],
]);
/** 9 deaths among 60 adults, and 14 among 40 children. */
const MIXED = records("M-STUDY-", "DIED,AGE,SEX", [
  [9, "Y,50,F"],
  [21, "N,50,M"],
  [30, "N,70,M"],
  [14, "Y,12,F"],
  [26, "N,12,M"],
]);
const WINDOW = { step: "window", time: "DAY", cutoff: 30, unit: "days" };
const ADULTS = { step: "restrict", column: "AGE", min: 18 };

const figuresOf = async ({ viewer, at }: Trial, sourceId: string) =>
  (await app.getEditor(viewer, at)).context.sources.find(({ id }) => id === sourceId)?.figures;

test("an unclassified code pauses a source until it is resolved, and 96 favourable of 120 become 24 events", async () => {
  const trial = await addTrial(db);
  const file = records("R-STUDY-", "GOOD", [
    [96, "1"],
    [22, "0"],
    [2, "7"],
  ]);
  const recode = { step: "recode", column: "GOOD", event: [0], nonEvent: [1] };
  const source = await addFileSource(trial, file, [recode]);
  expect(source.evaluation).toMatchObject({
    status: "paused",
    summary: null,
    problems: [{ code: "unclassifiedCode", count: 2, causes: [{ count: 2, lines: [120, 121] }] }],
  });
  expect(await refusedFields(source.decide())).toEqual(["steps"]);
  await source.decide({ decision: null });
  expect((await app.getSource(trial.viewer, source.at)).standing.status).toBe("paused");
  expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);

  await source.edit({ steps: [{ ...recode, event: [0, 7] }] });
  await source.decide({
    findings: differing("coding", 0),
    figures: { events: 1, n: 999 },
    distinctFrom: { [trial.sourceId]: "Equal by chance" },
  });
  expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 24, n: 120 });
  expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(true);
  expect((await app.getSource(trial.viewer, source.at)).history).toMatchObject([
    {
      revision: 2,
      author: "analyst",
      decision: "borrow",
      records: { files: [{ choices: { delimiter: "comma" } }] },
    },
    { revision: 1, decision: null, records: { status: "paused" } },
  ]);
});

test("only a window at the target's cutoff serves it, whatever the findings say", async () => {
  const trial = await addTrial(db);
  const source = await addFileSource(trial, TIMED, [DIED]);
  expect(await refusedFields(source.decide({ window: "Day 90" }))).toEqual(["window"]);
  expect(await refusedFields(source.decide({ window: "" }))).toEqual(["window"]);
  expect(await refusedFields(source.decide({ findings: differing("followUp", 0) }))).toEqual([
    "findings.followUp.verdict",
  ]);
  await source.edit({ steps: [DIED, { ...WINDOW, cutoff: 90 }] });
  expect(await refusedFields(source.decide())).toEqual(["steps.1.cutoff"]);
  await source.edit({ steps: [DIED, { ...WINDOW, unit: "hours" }] });
  expect(await refusedFields(source.decide())).toEqual(["steps.1.cutoff"]);
  await source.edit({ steps: [DIED, { ...WINDOW, unit: undefined }] });
  expect(await refusedFields(source.decide())).toEqual(["steps.1.unit"]);
  expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);

  const { flow } = await source.edit({ steps: [DIED, WINDOW] });
  expect(sharpRateChanges(flow)).toEqual([{ step: 1, message: expect.stringMatching(/0\.28.* to 0\.17/) }]);
  await source.decide({ findings: differing("followUp", 1), window: "" });
  expect(await app.getSource(trial.viewer, source.at)).toMatchObject({
    harmonization: { figures: { events: 28, n: 100 } },
    standing: { figures: { events: 17, n: 100 } },
  });

  await changeTarget(trial.analyst, { ...trial.at, ...TARGET, cutoff: "Day 60" });
  expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
  expect(await refusedFields(source.decide())).toEqual(["steps.1.cutoff"]);
});

test("a difference in eligibility takes a restriction that leaves someone out, or a model of it", async () => {
  const trial = await addTrial(db);
  const source = await addFileSource(trial, MIXED, [{ ...ADULTS, min: 0 }, DIED]);
  const findings = differing("eligibility", 0);
  expect(await refusedFields(source.decide({ findings }))).toEqual(["findings.eligibility.verdict"]);
  expect(await refusedFields(source.decide({ decision: "restrict" }))).toEqual(["decision"]);
  await source.decide({ findings, decision: "modelDifference" });
  expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
  const robust = { robust: "yes", informativeWeight: "0.5", "rationale.similarity": "The same disease" };
  expect(await usableAtAnyDiscount(trial, source.sourceId, robust)).toBe(true);

  await source.edit({ steps: [ADULTS, DIED] });
  expect(await refusedFields(source.decide({ findings: differing("eligibility", 1) }))).toEqual([
    "findings.eligibility.step",
  ]);
  const endpoint = { findings: differing("endpoint", 1), decision: "modelDifference" };
  expect(await refusedFields(source.decide(endpoint))).toEqual(["findings.endpoint.verdict"]);
  await source.decide({ findings, decision: "restrict" });
  expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 9, n: 60 });
});

test("a way out needs its reason, published figures must be met or explained, and so must a lack of identifiers", async () => {
  const source = await addFileSource(await addTrial(db), `${TIMED}\nT-STUDY-101,N,5`, [
    DIED,
    { ...WINDOW, whenUnobserved: "exclude" },
  ]);
  expect(await refusedFields(source.decide())).toEqual(["steps.1.reason"]);
  await source.edit({
    participant: "",
    steps: [DIED, { ...WINDOW, whenUnobserved: "exclude", reason: "Withdrew" }],
  });
  const published = { events: 73, n: 101 };
  expect(await refusedFields(source.decide({ published }))).toEqual(["discrepancy", "whyNoParticipant"]);
  await source.edit({ participant: "ID" });
  await source.decide({ published: { events: 28, n: 101 } });
  await source.decide({ published, discrepancy: "The paper counts survivors" });
});

describe("treated participants are not borrowed as controls unnoticed", () => {
  const ARMS = records("A-STUDY-", "DIED,ARM,ACTARM", [
    [6, "Y,Placebo,Placebo"],
    [23, "N,placebo,Placebo"],
    [1, "N,Placebo,Drug"],
    [2, "Y,Drug,Drug"],
    [28, "N,Drug,Drug"],
    [5, "N,Not treated,Not treated"],
  ]);
  const TREATED = { step: "restrict", column: "ARM", notIn: ["Not treated"] };

  test("several arms need a confirmation of just those codes, which is recorded", async () => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, ARMS, [TREATED, DIED]);
    const allControls = "ARM: Drug, Placebo";
    expect(await refusedFields(source.decide())).toEqual(["allControls"]);
    await source.edit({ steps: [DIED] });
    expect(await refusedFields(source.decide({ allControls }))).toEqual(["allControls"]);
    await source.edit({ steps: [TREATED, DIED] });
    await source.decide({ allControls });
    expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 8, n: 60 });
    const { content } = await db.harmonization.findFirstOrThrow({ where: { sourceId: source.sourceId } });
    expect(JSON.parse(content).data.records.allControls).toBe(allControls);
  });

  test.each([
    [{ step: "restrict", column: "ARM", in: ["Placebo"] }, 30],
    [{ step: "restrict", column: "ACTARM", in: ["Placebo"] }, 29],
    [{ step: "split", column: "ARM", control: ["Placebo"], treatment: ["Drug"], other: ["Not treated"] }, 30],
  ])("one arm needs none: %j", async (keeping, n) => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, ARMS, [keeping, DIED]);
    await source.decide();
    expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 6, n });
  });
});

test("steps of another kind of outcome, or in another unit, do not serve the target", async () => {
  const trial = await addTrial(db);
  const file = records("C-STUDY-", "FALLS,DAYS", [
    [10, "2,100"],
    [10, "0,265.25"],
  ]);
  const count = { step: "count", events: "FALLS", exposure: "DAYS", unit: "days" };
  const source = await addFileSource(trial, file, [count]);
  expect((await refusalOf(source.decide())).message).toMatch(/is binary/);
  await changeTarget(trial.analyst, {
    ...trial.at,
    ...TARGET,
    endpoint: "count",
    contrast: "ratio",
    unit: "patient-years",
  });
  expect((await refusalOf(source.decide())).message).toMatch(/in years, and the steps' is in days/);
  const inYears = { step: "timeUnit", column: "DAYS", from: "days", to: "years", as: "YEARS" };
  await source.edit({ steps: [inYears, { ...count, exposure: "YEARS", unit: "years" }] });
  await source.decide({ published: { events: 20, exposure: 10 } });
  expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 20, exposure: expect.closeTo(10) });
});

describe("a worksheet", () => {
  test("keeps a half-built step, shows the flow up to it, and cannot be borrowed from", async () => {
    const trial = await addTrial(db);
    const steps = [DIED, { step: "window", time: "DAY", cutoff: "3o" }, ADULTS];
    const source = await addFileSource(trial, TIMED, steps);
    expect(source.evaluation).toMatchObject({
      status: "paused",
      summary: null,
      steps: [DIED],
      flow: [{ after: 100 }],
    });
    expect((await app.getWorksheet(trial.reviewer, source.at)).sheet.steps).toEqual(steps);
    expect(await refusedFields(source.decide())).toEqual(["steps.1.cutoff"]);
  });

  test("is decided only on the flow of its latest steps, and edits neither pile up nor overwrite", async () => {
    const trial = await addTrial(db);
    const { at, fileId, evaluation, decide } = await addFileSource(trial, TIMED, [DIED, WINDOW]);
    const save = (person: app.Caller, baseRevision: number, cutoff: number) =>
      app.saveWorksheet(person, {
        ...at,
        baseRevision,
        sheet: { fileId, steps: [DIED, { ...WINDOW, cutoff }] },
      });
    await save(trial.analyst, 1, 9);
    const { job } = await save(trial.analyst, 2, 90);
    expect(await db.$queryRaw`SELECT id::text FROM pgboss.job`).toEqual([{ id: job.id }]);
    for (const jobId of [evaluation.jobId, job.id])
      expect((await refusalOf(decide({ jobId }))).kind).toBe("conflict");
    expect((await refusalOf(save(trial.lead, 2, 60))).message).toMatch(/^analyst has changed/);
  });

  test("pages through a problem's rows, and finds codes", async () => {
    const trial = await addTrial(db);
    const { at, fileId, evaluation } = await addFileSource(trial, TIMED, [{ ...DIED, nonEvent: ["No"] }]);
    const ask = () =>
      Promise.all([
        app.listProblemRows(trial.reviewer, {
          ...at,
          jobId: evaluation.jobId,
          problem: 0,
          cause: 0,
          offset: 50,
        }),
        app.findCodes(trial.reviewer, { ...at, fileId, column: "id", search: "study-10" }),
      ]);
    await ask();
    await runJobs(db);
    const [{ result: page }, { result: codes }] = await ask();
    expect([page.total, page.rows.length, page.rows[0]]).toEqual([
      72,
      22,
      { line: 80, cells: ["T-STUDY-79", "N", 90] },
    ]);
    expect(codes.values.map(({ value }) => value)).toEqual(["T-STUDY-10", "T-STUDY-100"]);
  });

  test("joins a subject table to an outcome table, and pins both", async () => {
    const trial = await addTrial(db);
    const subjects = records("T-STUDY-", "AGE", [
      [7, "12"],
      [93, "40"],
    ]);
    const source = await addFileSource(trial, subjects, []);
    const { fileId } = await upload(trial.analyst, source.at, TIMED);
    const join = { step: "join", table: "outcomes", key: "ID" };
    const { jobId } = await source.edit({
      tables: [{ name: "outcomes", fileId }],
      steps: [join, { ...DIED, event: [] }],
    });
    const rows = () => app.listProblemRows(trial.analyst, { ...source.at, jobId, problem: 0, cause: 0 });
    await rows();
    await runJobs(db);
    expect((await rows()).result.rows[0].cells).toEqual(["T-STUDY-1", 12, "Y", 12]);
    await source.edit({ tables: [{ name: "outcomes", fileId }], steps: [join, ADULTS, DIED, WINDOW] });
    await source.decide();
    expect((await app.getSource(trial.viewer, source.at)).harmonization).toMatchObject({
      harmonizedFigures: { events: 10, n: 93 },
      records: { files: [{ table: null }, { table: "outcomes", id: fileId }] },
    });
  });
});

test("the retained rows' baseline is set against the current trial's", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, at } = trial;
  const source = await addFileSource(trial, MIXED, [ADULTS, DIED]);
  await source.edit({ baseline: [{ column: "AGE", kind: "mean", name: "Age" }] });
  await source.decide({ pocock: { treatment: { answer: "notMet", note: "An older dose" } } });
  await app.setBaseline(analyst, {
    projectId,
    baseline: [{ kind: "mean", name: "age", mean: 55, sd: 10, n: 90 }],
  });
  // Thirty of 50 and thirty of 70 have a variance of 6000/59.
  const difference = expect.closeTo(5 / Math.sqrt((6000 / 59 + 100) / 2), 10);
  expect((await app.getBalance(trial.viewer, at)).sources).toMatchObject([
    { lines: [{ first: 60, second: 55, difference }] },
  ]);
  expect((await app.getSource(trial.viewer, source.at)).harmonization.pocock.treatment.answer).toBe("notMet");
});

test("a draft says that its data changed until someone takes note, and a version keeps what it pinned", async () => {
  const trial = await addTrial(db);
  const { analyst, at } = trial;
  const source = await addFileSource(trial, MIXED, [DIED]);
  await source.decide();
  await app.saveDraft(analyst, { ...at, patch: { discount: "0.4" } });
  await app.saveVersion(analyst, { ...at, fields: {} });
  const seen = await app.getEditor(analyst, at);
  expect(seen.dataChanges).toEqual([]);

  await source.edit({ steps: [ADULTS, DIED] });
  await source.decide();
  await app.saveDraft(analyst, { ...at, patch: { discount: "0.3" } });
  const { dataChanges, contextHash } = await app.getEditor(analyst, at);
  expect(dataChanges).toMatchObject([
    { before: { figures: { events: 23 } }, after: { figures: { events: 9 } } },
  ]);
  expect(await app.getVersion(analyst, { ...at, number: 1 })).toMatchObject({
    isOutdated: true,
    context: { sources: [{}, { figures: { events: 23, n: 100 } }] },
  });
  const stale = app.acknowledgeChanges(analyst, { ...at, contextHash: seen.contextHash });
  expect((await refusalOf(stale)).kind).toBe("conflict");
  await app.acknowledgeChanges(analyst, { ...at, contextHash });
  expect((await app.getEditor(analyst, at)).dataChanges).toEqual([]);
});

describe("a decided source", () => {
  const standingOf = async ({ viewer, at }: Trial, sourceId: string) =>
    (await app.getSource(viewer, { ...at, sourceId })).standing.status;

  test.each([false, true])("is reopened by another file, after a purge too: %s", async (isPurged) => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, TIMED, [DIED, WINDOW]);
    await source.decide();
    await source.edit({ steps: [DIED, { ...WINDOW, cutoff: 90 }] });
    if (isPurged) await app.purgeFile(trial.lead, { ...trial.at, fileId: source.fileId, reason: "Ended" });
    expect(await standingOf(trial, source.sourceId)).toBe("usable");

    const { fileId } = await upload(trial.analyst, source.at, TIMED.replace("Y,60", "Y,6"));
    await source.edit({ fileId, steps: [DIED, WINDOW] });
    expect(await standingOf(trial, source.sourceId)).toBe("reopened");
    expect(await usableAtAnyDiscount(trial, source.sourceId)).toBe(false);
    await source.decide();
    expect(await figuresOf(trial, source.sourceId)).toEqual({ events: 18, n: 100 });
  });

  test("is reopened while its file is read in another way", async () => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, TIMED, [DIED, WINDOW]);
    await source.decide();
    const readWith = async (choices: object) => {
      await app.rereadFile(trial.analyst, { ...trial.at, fileId: source.fileId, choices });
      return standingOf(trial, source.sourceId);
    };
    expect(await readWith({ lastRow: 51 })).toBe("reopened");
    expect(await readWith({ delimiter: "comma" })).toBe("usable");

    await readWith({ lastRow: 51 });
    await source.edit({});
    await source.decide();
    expect(await standingOf(trial, source.sourceId)).toBe("usable");
    expect(await readWith({})).toBe("reopened");
    await app.purgeFile(trial.lead, { ...trial.at, fileId: source.fileId, reason: "Ended" });
    expect(await standingOf(trial, source.sourceId)).toBe("undecided");
  });
});

test.each([null, "doNotBorrow", "modelDifference"])(
  "a scenario cannot bring a source whose decision is %s into a power prior",
  async (decision) => {
    const trial = await addTrial(db);
    const source = await addFileSource(trial, TIMED, [DIED, WINDOW]);
    const tick = `source.${source.sourceId}`;
    const primary = { method: "power", [tick]: "no", "rationale.similarity": "The same disease" };
    const fields = applyPatch(primary, {
      ...addScenario(primary, "own", "With it"),
      ...editScenario("own", { [tick]: "yes" }),
      "scenario.own.rationale": "To see its weight",
    });
    const save = () => app.saveVersion(trial.analyst, { ...trial.at, fields });
    await source.decide();
    await save();
    await source.decide({ decision });
    expect(await refusedFields(save())).toContain(`scenario.own.${tick}`);
  },
);

test("a usable source says when its steps have been edited since the decision", async () => {
  const trial = await addTrial(db);
  const file = records("EDITED", "DIED", [
    [3, "Y"],
    [7, "N"],
  ]);
  const { sourceId, decide, edit } = await addFileSource(trial, file, [DIED]);
  const read = () => app.getSource(trial.viewer, { ...trial.at, sourceId });
  await decide();
  expect((await read()).stepsEdited).toBe(false);
  await edit({ steps: [{ ...DIED, event: ["N"], nonEvent: ["Y"] }] });
  expect(await read()).toMatchObject({ stepsEdited: true, standing: { figures: { events: 3, n: 10 } } });
  await edit({ steps: [DIED] });
  expect((await read()).stepsEdited).toBe(false);
});

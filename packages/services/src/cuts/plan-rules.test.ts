import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  changeTarget,
  createTestDatabase,
  DIED,
  lock,
  records,
  refusalOf,
  TARGET,
  upload,
  workOn,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

// Of 20: 4 events by day 30, 2 later, 3 lost at day 12, 1 outcome missing, and 10 free of events, 2 of them undosed.
const FILE = records("P", "DIED,DAY,DOSED", [
  [4, "Y,10,Y"],
  [2, "Y,50,Y"],
  [3, "N,12,Y"],
  [1, ",20,Y"],
  [8, "N,90,Y"],
  [2, "N,90,N"],
]);
const timed = (whenMissing: string, whenUnobserved: string, cutoff = 30) => [
  { ...DIED, whenMissing, reason: "As planned" },
  { step: "window", time: "DAY", cutoff, unit: "days", whenUnobserved, reason: "As planned" },
];
const AS_PLANNED = timed("exclude", "exclude");
const DOSED = { step: "restrict", column: "DOSED", in: ["Y"] };

async function sealedFile(rules = {}, file = FILE) {
  const trial = await addTrial(db);
  const { analyst, custodian, projectId, targetId, at } = trial;
  await changeTarget(analyst, { ...at, ...TARGET, ...rules });
  const { fileId, cutId } = await upload(custodian, { projectId, newCut: "final" }, file);
  async function record(steps, { tables = [], ...entry } = {}) {
    const { jobId } = await workOn(custodian, { ...at, cutId }, { fileId, participant: "ID", steps, tables });
    await app.recordCut(custodian, { ...at, cutId, jobId, arm: "control", window: "Day 30", ...entry });
    return (await app.listCuts(custodian, { projectId }))[0].revisions[0].outcomes[targetId];
  }
  const refused = async (steps, entry = {}) =>
    (await refusalOf(record(steps, entry))).problems
      .map(({ field, message }) => `${field}: ${message}`)
      .join();
  return { ...trial, cutId, record, refused };
}

test("steps that depart from the plan's window or its handling of missing outcomes are refused", async () => {
  const { record, refused } = await sealedFile({ lostBeforeCutoff: "Counted as non-events" });
  expect(await refused(timed("exclude", "nonEvent", 60))).toMatch(/^steps.1.cutoff: .*cutoff is/);
  expect(await refused(timed("event", "nonEvent"))).toMatch(/^steps.0: .*are left out. Exclude the 1 row/);
  expect(await refused(AS_PLANNED)).toMatch(/^steps.1: .*Count the 3 rows .* as non-events/);
  expect((await record(timed("exclude", "nonEvent"))).current).toEqual({ control: { events: 4, n: 19 } });
});

test("nobody is excluded but under a criterion of the plan", async () => {
  const none = await sealedFile();
  expect(await none.refused([DOSED, ...AS_PLANNED])).toMatch(/^steps.0: .*2 participants under no criterion/);
  expect(await none.refused([DOSED, ...AS_PLANNED], { criteria: ["DOSED"] })).toMatch(/under no criterion/);

  const { record, refused } = await sealedFile({ analysisSet: "Took a dose\nGave consent" });
  expect(await refused(AS_PLANNED, { criteria: ["DOSED", "*"] })).toMatch(/^criteria.0.answer/);
  const byTime = { step: "restrict", column: "DAY", min: 11 };
  expect(await refused([byTime, ...AS_PLANNED], { criteria: ["DAY", "*"] })).toMatch(
    /by their follow-up time/,
  );
  const byName = { step: "restrict", column: "ID", notIn: ["P1"], reason: "An outlier" };
  expect(await refused([byName, ...AS_PLANNED], { criteria: ["ID", "*"] })).toMatch(/by their identifier/);
  expect(await record([DOSED, ...AS_PLANNED], { criteria: ["DOSED", "*"] })).toMatchObject({
    current: { control: { events: 4, n: 14 } },
    records: {
      matches: [
        { criterion: "Took a dose", column: "DOSED" },
        { criterion: "Gave consent", column: null },
      ],
    },
  });
});

test("a join to a list of participants excludes nobody", async () => {
  const { custodian, projectId, cutId, record, refused } = await sealedFile();
  const { fileId } = await upload(custodian, { projectId, cutId }, records("P", "COMPLIED", [[15, "Y"]]));
  const tables = [{ name: "list", fileId }];
  const joining = (whenUnmatched: string) => [
    { step: "join", table: "list", key: "ID", whenUnmatched, reason: "Not on the list" },
    ...AS_PLANNED,
  ];
  expect(await refused(joining("exclude"), { tables })).toMatch(/^steps.0: .*Keep the 5 rows with no match/);
  expect((await record(joining("keep"), { tables })).current).toEqual({ control: { events: 4, n: 16 } });
});

test("a restriction that picks the one arm is on record as such", async () => {
  const { record } = await sealedFile();
  const { records: derived } = await record([DOSED, ...AS_PLANNED], { armColumn: "DOSED" });
  expect(derived.matches).toEqual([{ criterion: "In the control arm", column: "DOSED" }]);
});

test("picking each participant's row excludes nobody", async () => {
  const { record } = await sealedFile({}, "ID,VISIT,DIED\nA1,1,N\nA1,2,Y\nB2,1,N\nB2,2,N");
  const { current } = await record([{ step: "restrict", column: "VISIT", in: [2] }, DIED]);
  expect(current).toEqual({ control: { events: 1, n: 2 } });
});

test("a version cannot be run on outcomes that were derived under later rules", async () => {
  const trial = await sealedFile();
  const { analyst, custodian, at, cutId, record } = trial;
  await app.saveVersion(analyst, { ...at, fields: { method: "none" } });
  await lock(trial, 1);
  expect(await app.getStrandedPlan(custodian, at)).toBeNull();
  await changeTarget(analyst, { ...at, ...TARGET, missingOutcomes: "Counted as events" });
  expect(await app.getStrandedPlan(custodian, at)).toBe(1);
  expect((await record(timed("event", "exclude"))).current).toEqual({ control: { events: 5, n: 17 } });
  const { message } = await refusalOf(app.runVersion(custodian, { ...at, number: 1, cutId }));
  expect(message).toMatch(/another definition of this target/);
});

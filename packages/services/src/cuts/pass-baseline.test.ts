import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, DIED, records, refusalOf, runJobs, upload, workOn } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const { analyst, custodian, viewer, projectId, at } = await addTrial(db);
const baseline = [
  { kind: "mean", name: "Age", n: 100, mean: 50, sd: 10 },
  { kind: "share", name: "Sex", n: 100, value: "Female", count: 40 },
];
await app.setBaseline(analyst, { projectId, baseline });

// Those whose outcome is missing are 80, and the steps leave them out.
const FILE = records("P", "YEARS,GENDER,GROUP,DRUG,DIED,FATAL,DTHADY,WEEKS,DAYS", [
  [10, "40,F,A,1,Y,1,,1,7"],
  [10, "60,F,B,2,Y,1,,2,14"],
  [10, "40,It worked,B,2,N,,,6,42"],
  [10, "60,It worked,A,1,N,,,7,49"],
  [5, "80,F,A,1,,,,8,56"],
  [5, "80,U,B,2,,,,9,63"],
]);
const { fileId, cutId } = await upload(custodian, { projectId, newCut: "interim" }, FILE);
const place = { ...at, cutId };
const steps = [
  { ...DIED, whenMissing: "exclude" },
  { step: "convert", column: "WEEKS", multiply: 7, as: "T" },
  { step: "window", time: "T", cutoff: 30 },
  { step: "split", column: "GROUP", control: ["A"], treatment: ["B"] },
];
await workOn(custodian, place, { fileId, participant: "ID", steps });

async function pass(characteristic: string, column: string, more = {}) {
  const { id: jobId } = await app.previewBaseline(custodian, { ...place, characteristic, column, ...more });
  await runJobs(db);
  await app.passBaseline(custodian, { ...place, jobId, atBaseline: true });
}

test.each([
  ["DIED", /take the outcome from DIED/],
  ["WEEKS", /take the follow-up time from WEEKS/],
  ["GROUP", /take the arm from GROUP/],
  ["DRUG", /hand in hand/],
  ["FATAL", /hand in hand/],
  ["DAYS", /hand in hand/],
  ["DTHADY", /only after randomization/],
  ["ID", /identifies participants/],
  ["T", /column that exists/],
])("%s cannot be passed on", async (column, reason) => {
  expect((await refusalOf(pass("Age", column))).message).toMatch(reason);
  expect(await db.passedBaseline.count({ where: { content: { contains: `"column":"${column}"` } } })).toBe(0);
});

test("a custodian names nothing", async () => {
  expect((await refusalOf(pass("It worked", "YEARS"))).problems[0].field).toBe("characteristic");
  const categories = [{ code: "F", category: "It worked" }];
  expect((await refusalOf(pass("Sex", "GENDER", { categories }))).problems[0].field).toBe("categories");
});

test("the team gets every participant's summary, in its own words", async () => {
  await pass("Age", "YEARS");
  expect((await app.getBalance(viewer, at)).current.baseline).toMatchObject([
    { mean: 56 },
    { name: "Sex", n: 100 },
  ]);
  await pass("Sex", "GENDER", { categories: [{ code: "f", category: "Female" }], missing: ["U"] });
  const { current } = await app.getBalance(viewer, at);
  expect(current).toEqual({
    cut: { name: "Interim 1", sealed: true, passed: ["Age", "Sex"] },
    baseline: [
      // 20 of 40, 20 of 60 and 10 of 80: the squares about 56 add up to 11,200.
      {
        name: "Age",
        kind: "mean",
        n: 50,
        missing: 0,
        mean: 56,
        sd: expect.closeTo(Math.sqrt(11_200 / 49), 12),
      },
      {
        name: "Sex",
        kind: "shares",
        n: 45,
        missing: 5,
        shares: [
          { value: "Female", count: 25, share: 25 / 45 },
          { value: "Other", count: 20, share: 20 / 45 },
        ],
      },
    ],
  });
});

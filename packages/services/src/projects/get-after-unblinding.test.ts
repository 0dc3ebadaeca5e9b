import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, changeCut, createTestDatabase, lock, PLAN, release, runJobs } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const trial = await addTrial(db);
const { lead, analyst, custodian, viewer, at, projectId, targetId } = trial;
const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } };

async function save(fields: object, more: { cutId?: string; note?: string } = {}, by = analyst) {
  await app.saveVersion(by, { ...at, fields: { ...PLAN, ...fields }, ...more });
  await runJobs(db);
}

// By the normal approximation the plan gives z = 2.2, so it passes 95% and fails 99.9%, as it does at any discount.
const RULE = { "success.0.probability": "0.95" };
await save({ ...RULE, discount: "0.9" });
await save(RULE);
await lock(trial, 2);
await save({ ...RULE, discount: "0.7" });
const enter = (kind: string) =>
  app.enterCut(custodian, { projectId, kind, outcomes: { [targetId]: OUTCOMES } });
const { id: sealedId } = await enter("interim");
const { id: cutId } = await enter("final");
const read = () => app.getAfterUnblinding(viewer, { projectId });

test("there is nothing while the project is blind, and a release or an unused draft is no decision after it", async () => {
  expect(await read()).toBeNull();
  await release(lead, { projectId, cutId });
  await runJobs(db);
  expect(await read()).toMatchObject({
    decisions: [],
    standings: [{ sentence: "No version has been added." }],
  });
});

test("each decision has its author, change, reason and effect, counted from the plan", async () => {
  await save({ "success.0.probability": "0.999" }, { cutId, note: "A stricter rule" });
  const outcomes = { [targetId]: { ...OUTCOMES, treatment: { events: 8, n: 92 } } };
  await changeCut(lead, {
    projectId,
    cutId,
    outcomes,
    reason: "entryError",
    note: "One event counted twice",
  });
  await save({ ...RULE, discount: "1", "rationale.discount": "Care is the same" }, { cutId }, lead);
  await app.runVersion(analyst, { ...at, number: 3, cutId });
  await runJobs(db);

  const { decisions, standings } = await read();
  expect(standings[0].sentence).toBe(
    "3 post hoc versions. The verdict changes in version 4. Only earlier outcomes were analysed in version 4.",
  );
  expect(decisions).toMatchObject([
    { number: 3, savedBlind: true, changes: ["Discount: from 0.5 to 0.7."], reasons: [] },
    { number: 4, by: "analyst", met: false, planMet: true, reasons: ["A stricter rule"] },
    {
      sentence: expect.stringMatching(/^lead corrected/),
      why: "One event counted twice",
      changes: [
        { name: "Treatment arm", from: expect.stringMatching(/^9\b/), to: expect.stringMatching(/^8\b/) },
      ],
    },
    {
      number: 5,
      by: "lead",
      changes: ["Discount: from 0.5 to 1."],
      reasons: ["Care is the same"],
      result: { primary: { met: true }, noBorrowing: { name: "No borrowing" } },
    },
  ]);
  expect(decisions[1].result.cutName).toBe("Final, revision 1, since corrected");
});

test("a result on a cut that is still sealed reaches nobody here, whoever asks first", async () => {
  await save({ ...RULE, discount: "0.1" });
  await app.runVersion(custodian, { ...at, number: 6, cutId: sealedId });
  await runJobs(db);
  const own = await app.getAfterUnblinding(custodian, { projectId });
  expect(own.decisions.at(-1)).toMatchObject({ number: 6, result: null, met: undefined });
  expect(await read()).toEqual(own);
});

test("a version that changes the verdict stays on show however many follow it", async () => {
  for (let step = 1; step <= 8; step++) await save({ ...RULE, discount: `0.2${step}` });
  const { decisions, unshown } = await read();
  expect(decisions.flatMap(({ number }) => number ?? [])).toEqual([4, 7, 8, 9, 10, 11, 12, 13, 14]);
  expect(unshown).toBe(3);
});

test("Compare opens on the plan in force and the latest result", async () => {
  await app.runVersion(analyst, { ...at, number: 13, cutId });
  await app.runVersion(analyst, { ...at, number: 14, cutId });
  await runJobs(db);
  const { pair } = await app.getComparison(viewer, at);
  expect([pair.from, pair.to]).toEqual([`2.${cutId}`, `14.${cutId}`]);
});

test("Report opens on the results of a version that has them, and otherwise on its plan", async () => {
  const kindOf = async (number?: number) => (await app.getDocument(viewer, { ...at, number })).choice.kind;
  expect([await kindOf(), await kindOf(12)]).toEqual(["report", "plan"]);
});

test("a declared earlier date makes the plan itself a decision after unblinding, with the declaration's reason", async () => {
  const declared = { date: "2020-01-31", reason: "A safety table was read", confirmUnblinding: true };
  await app.declareUnblinding(lead, { projectId, ...declared });
  const { decisions, standings } = await read();
  expect(standings[0].sentence).toMatch(/^14 post hoc versions, and no planned one\. They disagree/);
  expect(decisions.at(-1)).toMatchObject({
    sentence: expect.stringContaining("on 2020-01-31 at 00:00 UTC"),
    why: declared.reason,
  });
});

import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, lock, PLAN, refusedFields, runJobs, type Trial } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const DESIGNED = { ...PLAN, "design.effect": "-0.1", "planned.n": "100" };

const save = async ({ analyst, at }: Trial, fields: object) =>
  (await app.saveVersion(analyst, { ...at, fields })).number;

test("a design is stored with its version's run and reviewed with it, and an invalid one is refused", async () => {
  const trial = await addTrial(db);
  expect(await refusedFields(save(trial, { ...DESIGNED, "design.power": "80" }))).toEqual(["design.power"]);
  const place = { ...trial.at, number: await save(trial, DESIGNED) };
  await runJobs(db);
  const { plan, runs } = await app.getVersion(trial.viewer, place);
  expect(plan.design?.sizes).toEqual({ control: { n: 100 }, treatment: { n: 100 } });
  expect(runs[0].design.solved.sampleSize.saved).toBeGreaterThan(0);
  const itemOf = async (number: number) =>
    (await app.getReview(trial.reviewer, { ...trial.at, number })).items.find(
      ({ kind }) => kind === "design",
    );
  // The prior moves the design's figures, so a tick must not outlast it.
  const later = await itemOf(await save(trial, { ...DESIGNED, discount: "0.9" }));
  expect(later?.hash).not.toBe((await itemOf(place.number))?.hash);
});

test.each([
  ["size", PLAN, { "planned.n": "50" }],
  ["assumed effect", DESIGNED, { "design.effect": "-0.08" }],
])("a new %s amends the plan as a whole, but no analysis", async (_, fields, change) => {
  const trial = await addTrial(db);
  await lock(trial, await save(trial, fields));
  const number = await save(trial, { ...fields, ...change });
  await lock(trial, number);
  const { label, scenarioLabels } = await app.getVersion(trial.viewer, { ...trial.at, number });
  expect(label.kind).toBe("amended");
  expect(Object.values(scenarioLabels).map(({ kind }) => kind)).toEqual(["prespecified", "prespecified"]);
});

test("a design that cannot be computed is a gap in the review and in the plan", async () => {
  const trial = await addTrial(db);
  // At these risks, a margin of ten points has no null hypothesis.
  const risks = { "design.control": "0.95", "design.drift.min": "0.92", "design.drift.max": "0.98" };
  const place = {
    ...trial.at,
    number: await save(trial, { ...DESIGNED, ...risks, "success.0.bound": "0.1" }),
  };
  await runJobs(db);
  const gap = {
    page: "design",
    message: expect.stringMatching(/^The design could not be computed.*possible value/),
  };
  for (const { gaps } of [
    await app.getReview(trial.reviewer, place),
    await app.getDocument(trial.viewer, place),
  ])
    expect(gaps).toContainEqual(expect.objectContaining(gap));
});

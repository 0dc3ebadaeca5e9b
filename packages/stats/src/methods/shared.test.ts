import { expect, test } from "vitest";
import { fit, sharingInTurn, sharingPriors } from "..";
import { shared } from "./shared";

const analysis = (events: number, scale = 1, first = 23) => ({
  endpoint: "binary",
  historical: [
    { events: first, n: 107 },
    { events: 12, n: 44 },
    { events: 19, n: 51 },
  ],
  current: { control: { events, n: 20 } },
  borrowing: {
    method: "map",
    meanPrior: { family: "normal", mean: 0, sd: 2 },
    heterogeneityPrior: { family: "halfNormal", scale },
  },
});

test("fits that share their priors give what they give alone, whatever differs between them", () => {
  const analyses = [analysis(4), analysis(19), analysis(4, 0.25), analysis(4, 1, 60), analysis(4)];
  expect(sharingPriors(() => analyses.map((one) => fit(one)))).toEqual(analyses.map((one) => fit(one)));
});

const times = (informativeWeight: number, precision = 25, treated = 20) => ({
  endpoint: "timeToEvent",
  cuts: [6],
  effectPrior: { family: "normal", mean: 0, sd: 10 },
  historical: [{ events: [60, 35], exposure: [1008, 715] }],
  current: {
    control: { events: [18, 9], exposure: [250, 170] },
    treatment: { events: [treated, 14], exposure: [520, 400] },
  },
  borrowing: {
    method: "commensurate",
    precision,
    initial: { family: "gamma", shape: 0.01, rate: 0.01 },
    robust: { informativeWeight, vague: { family: "gamma", shape: 1, rate: 18 } },
  },
});

test("fits in turn give what they give alone, after a sketch or a change of any part", () => {
  const analyses = [analysis(4), analysis(19), times(0.8), times(0.3), times(0.3, 4), times(0.3, 4, 35)];
  const sharing = sharingInTurn();
  const inTurn = analyses.map((one) => {
    sharing(() => fit(one, { curves: "densities", sketch: true }));
    return sharing(() => fit(one, { curves: true }));
  });
  // A series is extended as it is used, so the last digits follow the order of the work.
  const near = (value) => expect.closeTo(value, 8);
  const alone = JSON.parse(JSON.stringify(analyses.map((one) => fit(one, { curves: true }))), (_, value) =>
    typeof value === "number" ? near(value) : value,
  );
  expect(JSON.parse(JSON.stringify(inTurn))).toEqual(alone);
});

test("work in turn keeps only what the last piece used", () => {
  const [sharing, built] = [sharingInTurn(), []];
  for (const key of ["a", "a", "b", "a"])
    sharing(() =>
      shared(
        () => key,
        () => built.push(key),
      ),
    );
  expect(built).toEqual(["a", "b", "a"]);
});

test("a sketch has the full fit's hazard ratio, and enough draws for its intervals", () => {
  for (const [level, draws] of [
    [0.95, 400],
    [0.99, 1000],
  ]) {
    const input = { ...times(0.8), level };
    const [sketch, full] = [fit(input, { sketch: true }), fit(input)];
    expect(sketch.model.draws).toBe(draws);
    expect(sketch.effect).toEqual(full.effect);
    expect(sketch.control.lower).toBeCloseTo(full.control.lower, 1);
  }
});

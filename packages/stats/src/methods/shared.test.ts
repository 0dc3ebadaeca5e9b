import { expect, test } from "vitest";
import { fit, sharingPriors } from "..";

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

import fc from "fast-check";
import { expect, test } from "vitest";
import { decisionMap, fit, lifeTableOf, onCuts, priorAsMixture, tippingCurve, variableRanges } from "..";
import { Random } from "../numerics/random";
import { kaplanMeier, riskTimesUpTo } from "./kaplan-meier";

const gamma = (shape, rate) => ({ family: "gamma", shape, rate });
const initial = gamma(0.01, 1e-6);

/** Synthetic exponential times, censored at 3. */
function table(size, hazard) {
  const random = new Random([size, hazard]);
  const times = Array.from({ length: size }, () => Math.min(random.exponential() / hazard, 3));
  return lifeTableOf({ times, events: times.map((time) => Number(time < 3)) });
}

const base = {
  endpoint: "timeToEvent",
  cuts: [0.5, 1.5],
  historical: [table(200, 0.62)],
  current: { control: table(60, 0.5), treatment: table(120, 0.37) },
  borrowing: { method: "power", initial, discount: 0.5 },
  effectPrior: { family: "normal", mean: 0, sd: 10 },
  success: [{ below: 1, probability: 0.975 }],
  landmarks: [1],
};
const chance = (analysis) => fit(analysis).decision.criteria[0].posterior;
const byInterval = (arm, factor = 1) => {
  const { events, exposure } = onCuts(arm, base.cuts);
  return { events, exposure: exposure.map((time) => time * factor) };
};

test("a life table gives each participant's own events and exposure, on any cuts", () => {
  const people = fc.array(fc.tuple(fc.nat(12), fc.nat(1)), { minLength: 1 });
  const anyCuts = fc.uniqueArray(fc.integer({ min: 1, max: 14 })).map((cuts) => cuts.sort((a, b) => a - b));
  fc.assert(
    fc.property(people, anyCuts, (rows, cuts) => {
      const arm = lifeTableOf({ times: rows.map(([time]) => time), events: rows.map(([, event]) => event) });
      const each = (of) =>
        [0, ...cuts].map((start, index) =>
          rows.reduce((sum, row) => sum + of(row, start, cuts[index] ?? 99), 0),
        );
      const expected = {
        events: each(([time, event], start, end) =>
          time <= end && (time > start || start === 0) ? event : 0,
        ),
        exposure: each(([time], start, end) => Math.max(Math.min(time, end) - start, 0)),
      };
      expect(onCuts(arm, cuts)).toEqual(expected);
      expect(onCuts({ cuts, ...expected }, cuts.slice(1))).toEqual(onCuts(arm, cuts.slice(1)));
    }),
    { seed: 1 },
  );
});

test("figures by interval serve only at their own cuts, and allow no rule", () => {
  const coarse = { cuts: [0.5], events: [9, 9], exposure: [9, 9] };
  expect(() => fit({ ...base, historical: [coarse] })).toThrow(/^historical\.0\.cuts: .* 1\.5 is missing/);
  const cutRule = { rule: "eventQuantiles", intervals: 3, of: "current" };
  expect(() => fit({ ...base, cutRule, current: { control: byInterval(base.current.control) } })).toThrow(
    "cutRule: Needs the current trial's times",
  );
});

test("the intervals' priors are refused as one mixture", () => {
  expect(() => priorAsMixture(base)).toThrow("a prior for each interval");
});

test("a rule on the current trial takes both arms together, and the stated cuts stand in until then", () => {
  const arm = (times) => lifeTableOf({ times, events: times.map(() => 1) });
  const cutRule = { rule: "eventQuantiles", intervals: 2, of: "current" };
  expect(
    fit({ ...base, cutRule, current: { control: arm([1, 2]), treatment: arm([3, 4, 5, 6]) } }).model.cuts,
  ).toEqual([3]);
  expect(fit({ ...base, cutRule, current: undefined }).model.cuts).toEqual(base.cuts);
});

test("a power prior is worth its discounted events, before and after the data", () => {
  const events = base.historical[0].events.reduce((sum, count) => sum + count) / 2;
  const { ess } = fit(base);
  expect(ess.moment).toBeCloseTo(events + 0.03, 5);
  expect(ess.borrowed / events).toBeCloseTo(1, 1);
});

test("survival at the landmark has a gamma's Laplace transform for its mean", () => {
  const { prior } = fit({
    ...base,
    cuts: [],
    historical: [{ events: [40], exposure: [100] }],
    current: undefined,
  });
  const moment = (power) => (50 / (50 + power)) ** 20.01;
  expect(Math.abs(prior.mean - moment(1))).toBeLessThan(4 * prior.monteCarloError.mean);
  expect(Math.abs(prior.sd - Math.sqrt(moment(2) - moment(1) ** 2))).toBeLessThan(
    4 * prior.monteCarloError.sd,
  );
});

test("warns of a landmark or a median that nobody was followed to", () => {
  const codes = (change) => fit({ ...base, ...change }).warnings.map(({ code }) => code);
  expect(codes({})).not.toContain("beyondFollowUp");
  expect(codes({ landmarks: [1, 3.5] })).toContain("beyondFollowUp");
  expect(codes({ current: { ...base.current, treatment: table(120, 0.1) } })).toContain("beyondFollowUp");
});

test("a fit at a tipping point has the bound for its probability", () => {
  const [{ value: discount }] = tippingCurve(base, "discount").tips;
  expect(chance({ ...base, borrowing: { ...base.borrowing, discount } })).toBeCloseTo(0.975, 6);

  const robust = (informativeWeight) => ({
    ...base,
    borrowing: { ...base.borrowing, robust: { informativeWeight, vague: gamma(1, 2) } },
  });
  const [{ value: weight }] = tippingCurve(robust(0.5), "informativeWeight").tips;
  expect(chance(robust(weight))).toBeCloseTo(0.975, 6);

  // A history whose hazards are too high by the bias is corrected by lengthening its exposure.
  const [{ value: bias }] = tippingCurve(base, "bias").tips;
  expect(chance({ ...base, historical: [byInterval(base.historical[0], Math.exp(bias))] })).toBeCloseTo(
    0.975,
    5,
  );
});

test("a map's cell is the fit at its settings", () => {
  expect(variableRanges(base).map(({ vary }) => vary)).toEqual(["discount", "bias"]);
  const { x, y, probability } = decisionMap(base, "discount", "bias");
  const historical = [byInterval(base.historical[0], Math.exp(y.values[12]))];
  expect(probability[12][7]).toBeCloseTo(
    chance({ ...base, historical, borrowing: { ...base.borrowing, discount: x.values[7] } }),
    5,
  );
});

test("a single arm's decision turns where the history's hazards are off by the allowance", () => {
  const single = { ...base, current: { treatment: base.current.treatment } };
  const { biasAllowance, prior } = fit(single);
  const historical = [byInterval(base.historical[0], 1 / Math.exp(biasAllowance.shift))];
  expect(chance({ ...single, historical })).toBeCloseTo(0.975, 5);
  expect(biasAllowance.control).toBeGreaterThan(prior.median);
});

test("a long curve is thinned to steps of the true one, and loses nobody", () => {
  const long = table(5000, 0.6);
  const [whole, thin] = [kaplanMeier(long), kaplanMeier(long, { steps: 200 })];
  expect(thin.time.length).toBeLessThanOrEqual(201);
  expect(thin.survival).toEqual(thin.time.map((time) => whole.survival[whole.time.indexOf(time)]));
  expect([...thin.events, ...thin.censored].reduce((sum, count) => sum + count)).toBe(5000);
  expect([riskTimesUpTo(0.65), riskTimesUpTo(36)]).toEqual([
    [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6],
    [0, 10, 20, 30],
  ]);
});

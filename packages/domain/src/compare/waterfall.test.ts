import { fit } from "@priorwork/stats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reasonOf } from "../runs";
import { addScenario, expectedArm, PRIMARY_ID } from "../scenarios";
import { gapsInWords, tracksOf, verdictOf } from "./attribution";
import { figuresIn, quantityOf, scenarioIn, whyApart } from "./column";
import { gaugeFor, readingOf } from "./reading";
import { sideOf } from "./side";
import { columnOf, type Sketch } from "./testing";
import { waterfallBetween } from "./waterfall";

function explain(earlier: Sketch, later: Sketch, id = PRIMARY_ID, storedError = 0) {
  const columns = [columnOf(1, earlier), columnOf(2, later)];
  const { measure } = columns[1].context;
  const gauge = gaugeFor(quantityOf(columns[1]), measure, []);
  const [from, to] = columns.map((column, index) => ({
    side: sideOf(column, scenarioIn(column, id), [earlier, later][index].fields ?? {}),
    stored: readingOf(figuresIn(column, id), gauge),
  }));
  from.stored.centre += storedError;
  const waterfall = waterfallBetween(from, to, (analysis) => {
    try {
      return readingOf(fit(analysis), gauge);
    } catch (error) {
      return reasonOf(error);
    }
  });
  const rules = [from, to].map(({ side }) => (gauge.quantity === "effect" ? side.model.success : []));
  const tracks = tracksOf(waterfall, gauge, measure, rules);
  const moved = tracks[0].bars.filter(({ changed }) => changed).map(({ label }) => label);
  return { from, to, waterfall, tracks, moved, verdict: verdictOf(waterfall, tracks, gauge) };
}

const study = (estimate: number, se: number) => ({ estimate, se });
const effect = (estimate: number, se: number) => ({ effect: study(estimate, se) });

/** By the series Φ(z) = ½ + φ(z)(z + z³/3 + z⁵/15 + ...). */
function normalBelow(z: number): number {
  let [sum, term] = [0, z];
  for (let odd = 3; odd < 400; odd += 2) [sum, term] = [sum + term, (term * z * z) / odd];
  return 0.5 + (sum * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** Under a flat initial prior, the posterior weighs each estimate by its discount over its variance. */
function closedForm(bound: number, ...parts: [estimate: number, se: number, discount: number][]) {
  const precision = parts.reduce((sum, [, se, discount]) => sum + discount / se ** 2, 0);
  const mean =
    parts.reduce((sum, [estimate, se, discount]) => sum + (discount * estimate) / se ** 2, 0) / precision;
  return { mean, percent: 100 * normalBelow((mean - bound) * Math.sqrt(precision)) };
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 8));

describe("against closed forms", () => {
  const earlier = { sources: { A: study(1, 1) }, current: effect(3, 2), fields: { discount: "0.5" } };

  test("each step changes one kind of input, in the stated order", () => {
    const { tracks, verdict, waterfall } = explain(earlier, {
      sources: { A: study(1.5, 1), B: study(-2, 0.5) },
      current: effect(2, 1),
      fields: { discount: "0.25", "success.0.bound": "0.5" },
    });
    const expected = [
      closedForm(0, [3, 2, 1], [1, 1, 0.5]),
      closedForm(0, [2, 1, 1], [1, 1, 0.5]),
      closedForm(0, [2, 1, 1], [1, 1, 0.5], [-2, 0.5, 0.5]),
      closedForm(0, [2, 1, 1], [1.5, 1, 0.5], [-2, 0.5, 0.5]),
      closedForm(0, [2, 1, 1], [1.5, 1, 0.25], [-2, 0.5, 0.25]),
      closedForm(0.5, [2, 1, 1], [1.5, 1, 0.25], [-2, 0.5, 0.25]),
    ];
    const [estimates, probabilities] = tracks.map(({ start, bars }) => [
      start.value,
      ...bars.map(({ to }) => to),
    ]);
    expect(estimates).toEqual(near(expected.map(({ mean }) => mean)));
    expect(probabilities).toEqual(near(expected.map(({ percent }) => percent)));
    // 5/3, 5/3, −3/7, −5/14, 1/6 and 1/6.
    expect(tracks[0].bars.map(({ label, text }) => [label, text])).toEqual([
      ["Current data", "0"],
      ["Sources", "−2.10"],
      ["Harmonization", "+0.07"],
      ["Prior", "+0.53"],
      ["Rule and settings", "0"],
    ]);
    expect(verdict).toMatch(
      /^The choice of sources moved the result most: the treatment effect by −2.10 points and/,
    );
    expect(waterfall.differences.map(({ changed }) => changed[0])).toEqual([
      expect.stringContaining("from 3 points, SE 2 to 2 points, SE 1"),
      "Adds “B”.",
      expect.stringContaining("from 1 points, SE 1 to 1.5 points, SE 1"),
      "Discount: from 0.5 to 0.25.",
      expect.stringContaining("Success rule"),
    ]);
  });

  test("discounts follow their studies, and a new study brings its own", () => {
    const perStudy = {
      discountPerStudy: "yes",
      "discount.A": "0.2",
      "discount.B": "0.9",
      "discount.C": "0.4",
    };
    const current = effect(2, 1);
    const { tracks } = explain(
      { sources: { A: study(1, 1), B: study(4, 2) }, current, fields: perStudy },
      { sources: { B: study(4, 2), C: study(-1, 1) }, current, fields: { ...perStudy, "discount.B": "0.6" } },
    );
    const [, sources, , prior] = tracks[0].bars;
    expect([sources.to, prior.to]).toEqual(
      near([0.9, 0.6].map((discount) => closedForm(0, [2, 1, 1], [4, 2, discount], [-1, 1, 0.4]).mean)),
    );
  });

  test("to stop or start borrowing is a choice of prior, though the sources go or come with it", () => {
    const none = { ...earlier, fields: { method: "none" } };
    expect([explain(earlier, none).moved, explain(none, earlier).moved]).toEqual([["Prior"], ["Prior"]]);
    expect(explain(earlier, none).tracks[0].end.value).toBeCloseTo(3, 10);
  });

  test("a rule that flips the decision by itself is named, though no figure moves", () => {
    // The probability is Φ(5/3 × √0.75), which is 92.6%.
    const { verdict } = explain(earlier, { ...earlier, fields: { "success.0.probability": "0.9" } });
    expect(verdict).toBe(
      "The rule and settings changed, but the result did not move. " +
        "Under the earlier rule and settings, the later result would fail.",
    );
  });

  test("so is a rule that was eased just enough for the decision to hold", () => {
    const passing = { ...earlier, current: effect(5, 2) };
    const { from, to, verdict } = explain(passing, {
      ...earlier,
      fields: { "success.0.probability": "0.9" },
    });
    expect([from.stored.met, to.stored.met]).toEqual([true, true]);
    expect(verdict).toMatch(/^The current data moved.*the later result would fail/);
  });

  test("a stored result that today's engine does not reproduce gets a bar of its own", () => {
    const { tracks } = explain(earlier, earlier, PRIMARY_ID, 0.25);
    expect(tracks[0].bars[0]).toMatchObject({
      label: "Engine version",
      to: expect.closeTo(5 / 3, 10),
      text: "−0.25",
    });
  });

  test("while blind, the prior's mean and sample size are attributed", () => {
    const blind = { sources: { A: study(1, 1) }, fields: { discount: "0.5", referenceSd: "10" } };
    const { tracks, verdict } = explain(blind, { ...blind, fields: { ...blind.fields, discount: "0.2" } });
    // The sample size is the discount times (10 / 1)².
    expect([tracks[1].start.value, tracks[1].end.value]).toEqual(near([50, 20]));
    expect(verdict).toContain("the effective sample size by −30.0 participants");
  });
});

describe("defaults that are scaled to the history", () => {
  const fields = { method: "commensurate", robust: "yes", ...addScenario({}, "wider-vague") };
  const earlier = { sources: { A: study(1, 1) }, current: effect(2, 1), fields };
  const wider = { ...earlier, sources: { A: study(1, 1), B: study(0, 3) } };

  test.each([PRIMARY_ID, "wider-vague"])("move with the sources, in %s", (id) => {
    const { from, to, moved, waterfall } = explain(earlier, wider, id);
    expect(to.side.model.borrowing).not.toEqual(from.side.model.borrowing);
    expect(moved).toEqual(["Sources"]);
    expect(waterfall.differences[1].changed.join()).toContain("Vague part");
  });

  test("move with a harmonization", () => {
    expect(explain(earlier, { ...earlier, sources: { A: study(1, 2) } }).moved).toEqual(["Harmonization"]);
  });

  test("stay put if the later version types in the earlier default", () => {
    const { precision } = columnOf(1, earlier).plan.model.borrowing;
    const { moved, waterfall } = explain(earlier, {
      ...wider,
      fields: { ...fields, precision: String(precision) },
    });
    expect(moved).toEqual(["Sources"]);
    expect(waterfall.differences.flatMap(({ changed }) => changed).join()).not.toContain("Precision");
  });

  test("are the prior's doing where the later version types in another value", () => {
    const { moved, waterfall } = explain(earlier, { ...wider, fields: { ...fields, precision: "7" } });
    expect(moved).toEqual(["Sources", "Prior"]);
    expect(waterfall.differences[3].changed).toEqual([expect.stringMatching(/^Precision: from .* to 7/)]);
  });
});

describe("a combination that cannot be fitted shares a bar, and is explained", () => {
  test("a study with no discount under the earlier prior", () => {
    const current = effect(2, 1);
    const { moved, waterfall, tracks } = explain(
      { sources: { A: study(1, 1) }, current, fields: { discountPerStudy: "yes" } },
      { sources: { A: study(1, 1), B: study(3, 1) }, current, fields: { method: "pooled" } },
    );
    expect(moved).toEqual(["Sources + prior"]);
    expect(tracks[0].end.value).toBeCloseTo(2, 10);
    expect(gapsInWords(waterfall)).toEqual([
      expect.stringMatching(/cannot be fitted.*“B” has no discount.*share one bar/),
    ]);
  });

  test("data that the earlier model refuses", () => {
    const shared = { target: { endpoint: "continuous" }, sources: { A: { mean: 1, sd: 2, n: 50 } } };
    const arms = (n: number) => ({ control: { mean: 1, sd: 2, n }, treatment: { mean: 2, sd: 2, n: 30 } });
    const { moved, waterfall } = explain(
      { ...shared, current: arms(30) },
      { ...shared, current: arms(1), fields: { variance: "known" } },
    );
    expect(moved).toEqual(["Current data + rule and settings"]);
    expect(gapsInWords(waterfall)[0]).toContain("at least 2 when the variance is estimated");
  });
});

test("the bars add up, on show too, and an input that did not change gets exactly zero", () => {
  const events = fc.integer({ min: 2, max: 60 });
  const inputs = fc.record({
    current: fc.tuple(events, events),
    sources: fc.subarray(["B", "C"]),
    harmonization: events,
    prior: fc.record({
      method: fc.constantFrom("power", "pooled", "commensurate"),
      discount: fc.constantFrom("0.2", "0.7"),
      robust: fc.constantFrom("yes", "no"),
    }),
    rule: fc.constantFrom("0.9", "1", "1.2"),
  });
  const kinds = ["current", "sources", "harmonization", "prior", "rule"];
  // A count's vague part is by default scaled to the history.
  const sketch = ({ current: [control, treatment], sources, harmonization, prior, rule }) => ({
    target: { endpoint: "count", contrast: "ratio", better: "lower", unit: "years" },
    current: { control: { events: control, exposure: 100 }, treatment: { events: treatment, exposure: 100 } },
    sources: {
      A: { events: harmonization, exposure: 120 },
      ...Object.fromEntries(sources.map((id) => [id, { events: id === "B" ? 15 : 70, exposure: 90 }])),
    },
    fields: { ...prior, "success.0.bound": rule },
  });
  const figure = (text: string) => (/^[+−\d]/.test(text) ? Number(text.replace("−", "-")) : 0);
  fc.assert(
    fc.property(inputs, inputs, fc.subarray(kinds), (was, other, changed) => {
      const now = { ...was, ...Object.fromEntries(changed.map((kind) => [kind, other[kind]])) };
      const { from, to, tracks } = explain(sketch(was), sketch(now));
      const wholes = [
        to.stored.centre - from.stored.centre,
        100 * (to.stored.probabilities[0] - from.stored.probabilities[0]),
      ];
      expect(tracks.map(({ bars }) => bars.reduce((sum, bar) => sum + bar.to - bar.from, 0))).toEqual(
        wholes.map((whole) => expect.closeTo(whole, 11)),
      );
      for (const { bars } of tracks) {
        const unchanged = bars.filter((_, index) => !changed.includes(kinds[index]));
        expect(unchanged.map((bar) => bar.to - bar.from)).toEqual(Array(5 - changed.length).fill(0));
      }
      const [{ start, bars, end }] = tracks;
      expect(bars.reduce((sum, { text }) => sum + figure(text), figure(start.text))).toBeCloseTo(
        figure(end.text),
        11,
      );
    }),
    { seed: 4, numRuns: 25 },
  );
});

test("a MAP prior's defaults move with the sources, and a typed scale is a choice of prior", () => {
  const earlier = { fields: { method: "map" }, sources: { a: study(2, 1) }, current: effect(3, 1) };
  const wider = { ...earlier, sources: { a: study(2, 1), b: study(1, 2) } };
  expect(explain(earlier, wider).moved).toEqual(["Sources"]);
  const typed = { ...earlier, fields: { method: "map", "heterogeneityPrior.scale": "0.5" } };
  expect(explain(earlier, typed).moved).toEqual(["Prior"]);
});

describe("a time to event", () => {
  const target = {
    endpoint: "timeToEvent",
    cutoff: "End of follow-up",
    contrast: "ratio",
    better: "lower",
    unit: "months",
  } as const;
  const sources = { A: expectedArm(200, 24, [0.12, 0.04], [6]) };
  const blind = { target, sources, fields: { "cuts.intervals": "2", landmarks: "12" } };

  test("other cut points are a choice of prior, and the history moves those of a rule with it", () => {
    const earlier = {
      ...blind,
      current: { control: expectedArm(50, 24, [0.07]), treatment: expectedArm(50, 12, [0.05]) },
    };
    const constant = { ...blind.fields, "cuts.by": "fixed", "cuts.times": "" };
    expect(explain(earlier, { ...earlier, fields: constant }).moved).toEqual(["Prior"]);
    expect(
      explain(earlier, { ...earlier, sources: { ...sources, B: expectedArm(90, 24, [0.05]) } }).moved,
    ).toEqual(["Sources"]);
  });

  test("priors are compared in percent, and only at one landmark", () => {
    const { to } = explain(blind, {
      ...blind,
      fields: { landmarks: "12", "cuts.by": "fixed", "cuts.times": "6" },
    });
    // exp(−0.72 − 0.24).
    expect(Math.abs(to.stored.centre - 38.3)).toBeLessThan(1);
    expect(whyApart(columnOf(2, { ...blind, fields: { landmarks: "6" } }), columnOf(1, blind))).toEqual([
      "Survival is at 6 months in version 2, but at 12 months in version 1.",
    ]);
  });
});

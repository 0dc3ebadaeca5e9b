import { expect, test } from "vitest";
import { evaluateDesign } from "../..";
import { Random } from "../../numerics/random";
import { normalBelow } from "../../numerics/special";
import { evaluateRegressionDesign } from "./simulator";

const TRIALS = 1000;
const SIZE = 200;

/** Synthetic controls whose covariate is ±1 in turn. */
function history(outcomeOf, timeOf = () => 1) {
  const x = Array.from({ length: SIZE }, (_, row) => (row % 2 ? 1 : -1));
  return [{ arm: "control", columns: { x, y: x.map(outcomeOf), t: x.map(timeOf) } }];
}

const file = (endpoint, rest, regression = {}) => ({
  endpoint,
  regression: { outcome: "y", treatment: "arm", covariates: ["x"], ...regression },
  borrowing: { method: "power", discount: 0.5 },
  success: [{ above: 0, probability: 0.9 }],
  simulation: { trials: TRIALS },
  ...rest,
});

function expectNear(value, truth) {
  expect(Math.abs(value - truth)).toBeLessThan(3.5 * Math.sqrt((truth * (1 - truth)) / TRIALS));
}

test("with a covariate that says nothing, a logistic design has the exact design's figures", () => {
  const own = {
    success: [{ above: -0.05, probability: 0.9 }],
    design: { control: { n: 100 }, treatment: { n: 150 } },
    truths: [
      { control: 0.3, effect: -0.05 },
      { control: 0.4, effect: -0.05 },
      { control: 0.3, effect: 0.05 },
    ],
  };
  const simulated = evaluateRegressionDesign(
    file("binary", own),
    history((_, row) => Number(row % 20 < 6)),
  );
  const flat = { family: "beta", a: 0.01, b: 0.01 };
  const exact = evaluateDesign(
    {
      endpoint: "binary",
      historical: [{ events: 60, n: SIZE }],
      borrowing: { method: "power", discount: 0.5, initial: flat },
      treatmentPrior: flat,
      ...own,
    },
    { compare: true },
  );
  for (const [truth, chance] of exact.success.entries()) {
    expectNear(simulated.success[truth], chance);
    expectNear(simulated.noBorrowing.success[truth], exact.noBorrowing.success[truth]);
  }
});

test.each([
  [{ method: "power", discount: 0.5 }, 1 / (60 + 100)],
  [{ method: "commensurate", precision: 50 }, 1 / (60 + 1 / (1 / 50 + 1 / SIZE))],
  [
    { method: "commensurate", precision: { family: "gamma", shape: 500, rate: 10 } },
    1 / (60 + 1 / (1 / 50 + 1 / SIZE)),
  ],
])("a linear design has the power of the residual spread alone, under %j", (borrowing, variance) => {
  const sd = Math.sqrt(5);
  const own = {
    borrowing,
    design: { control: { sd, n: 60 }, treatment: { sd, n: 60 } },
    truths: [{ control: 10, effect: 0.3 }],
  };
  const result = evaluateRegressionDesign(
    file("continuous", own),
    history((x, row) => 10 + 2 * x + (row % 4 < 2 ? 1 : -1)),
  );
  const sampled = Math.sqrt(1 / 60 + 60 * variance ** 2);
  expectNear(result.success[0], normalBelow((0.3 - 1.2816 * Math.sqrt(1 / 60 + variance)) / sampled));
  expectNear(result.noBorrowing.success[0], normalBelow(0.3 / Math.sqrt(2 / 60) - 1.2816));
});

test("counts and times have the power that their events give", () => {
  const random = new Random("synthetic");
  const rule = { success: [{ below: 1, probability: 0.9 }], contrast: "ratio" };
  const power = (events) =>
    normalBelow(-Math.log(0.75) / Math.sqrt(1 / events + 1 / (0.75 * events)) - 1.2816);
  const counts = evaluateRegressionDesign(
    file(
      "count",
      {
        ...rule,
        design: { control: { exposure: 50 }, treatment: { exposure: 50 } },
        truths: [{ control: 2, effect: 0.75 }],
      },
      { exposure: "t" },
    ),
    history((x) => 2 + x),
  );
  expectNear(counts.noBorrowing.success[0], power(100));

  const timed = {
    ...rule,
    cuts: [0.5],
    landmark: 1,
    design: { control: { n: 80 }, treatment: { n: 80 } },
    conduct: { accrual: 1, followUp: 1000 },
  };
  const times = evaluateRegressionDesign(
    file(
      "timeToEvent",
      { ...timed, truths: [{ control: 0.4, effect: 0.75 }] },
      { time: "t", outcome: { column: "y", event: [1], nonEvent: [0] } },
    ),
    history(
      () => 1,
      (x) => random.exponential() * Math.exp(x / 2),
    ),
  );
  expect(times.simulation.events.mean).toEqual([160]);
  expectNear(times.noBorrowing.success[0], normalBelow(-Math.log(0.75) / Math.sqrt(2 / 80) - 1.2816));
});

test("refuses a design that has no history to draw from", () => {
  const own = { borrowing: { method: "none" }, design: { control: { n: 9 }, treatment: { n: 9 } } };
  expect(() => evaluateRegressionDesign(file("binary", own), [])).toThrow("borrowing.method: Must borrow");
});

test("a design says that it borrows an effect, and whom it leaves out", () => {
  const [{ columns }] = history((_, row) => Number(row % 20 < 6));
  const cohort = {
    columns: { ...columns, x: columns.x.with(0, null), arm: columns.x.map((_, row) => Number(row >= 100)) },
  };
  const own = {
    design: { control: { n: 40 }, treatment: { n: 40 } },
    truths: [{ control: 0.3, effect: 0 }],
    simulation: { trials: 100 },
  };
  const notesOf = (historicalArms) =>
    evaluateRegressionDesign(file("binary", own, { historicalArms, whenMissing: "exclude" }), [cohort])
      .notes.map(({ reason }) => reason)
      .join(" ");
  expect(notesOf("both")).toMatch(/treated participants are borrowed too.*"x" is missing in 1 row/);
  expect(notesOf("control")).not.toContain("treated participants");
});

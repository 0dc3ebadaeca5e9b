import { expect, test } from "vitest";
import { precisionFor, studyInterval, summarizePrior } from "./calibrate";
import { fit } from "./fit";

test("95% within 9.8 points is a precision of 0.04", () => {
  expect(precisionFor({ endpoint: "effect", centre: 8, within: 9.79982, probability: 0.95 })).toBeCloseTo(
    0.04,
    7,
  );
});

test("a statement about a risk becomes a precision on the logit scale, and reads back the same", () => {
  const precision = precisionFor({ endpoint: "binary", centre: 0.2, within: 0.05, probability: 0.95 });
  expect(precision).toBeCloseTo(39.3552912, 6); // SciPy's brentq
  const { implied } = fit({
    endpoint: "binary",
    historical: [{ events: 2e8, n: 1e9 }],
    borrowing: {
      method: "commensurate",
      precision,
      initial: { family: "beta", a: 1, b: 1 },
      clinicalTolerances: [0.05],
    },
  }).borrowing;
  expect(implied.within).toBeCloseTo(0.05, 8);
  expect(implied.beyond[0]).toBeCloseTo(0.05, 8);
});

test.each([
  [{ centre: 0, within: 0.1, probability: 0.9 }, "centre"],
  [{ centre: 0.4, within: 0.7, probability: 0.9 }, "within"],
  [{ centre: 0.1, within: 0.2, probability: 0.4 }, "probability"],
  [{ centre: 0.1, within: NaN, probability: 0.9 }, "within"],
])("refuses the statement %j", (statement, field) => {
  expect(() => precisionFor({ endpoint: "binary", ...statement })).toThrow(`${field}: Must`);
});

test("study intervals match SciPy's Clopper–Pearson and Garwood limits", () => {
  const near = (value) => expect.closeTo(value, 9);
  expect(studyInterval("binary", { events: 24, n: 120 }, 0.95)).toEqual({
    estimate: 0.2,
    lower: near(0.1325475675),
    upper: near(0.2828098909),
  });
  expect(studyInterval("count", { events: 7, exposure: 50 }, 0.95)).toEqual({
    estimate: 0.14,
    lower: near(0.056287261),
    upper: near(0.2884535072),
  });
  expect(studyInterval("binary", { events: 0, n: 10 }, 0.95)).toEqual({
    estimate: 0,
    lower: 0,
    upper: near(1 - 0.025 ** 0.1),
  });
});

test("a gamma's scale is the reciprocal of its rate", () => {
  expect(summarizePrior({ family: "gamma", shape: 1, scale: 4 }, 0.95).median).toBeCloseTo(4 * Math.LN2, 8);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { fit } from "./fit";

const check = (arbitraries, predicate, numRuns = 60) =>
  fc.assert(fc.property(...arbitraries, predicate), { seed: 20270102, numRuns });

const uniform = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + ((max - min) * step) / 1e6);
const logUniform = (min, max) => uniform(Math.log(min), Math.log(max)).map(Math.exp);
const size = logUniform(3, 3000).map(Math.round);
const shape = fc.oneof(fc.constantFrom(0.5, 1), logUniform(0.2, 20));

const normal = fc.record({ family: fc.constant("normal"), mean: uniform(-2, 2), sd: logUniform(0.5, 50) });
const gamma = fc.record({ family: fc.constant("gamma"), shape, rate: logUniform(0.01, 10) });
const KINDS = {
  binary: {
    arm: fc.tuple(size, uniform(0, 1)).map(([n, risk]) => ({ events: Math.round(n * risk), n })),
    prior: fc.record({ family: fc.constant("beta"), a: shape, b: shape }),
    contrasts: ["difference", "ratio", "oddsRatio"],
  },
  count: {
    arm: fc
      .tuple(size, uniform(0, 1))
      .map(([exposure, rate]) => ({ events: Math.round(exposure * rate), exposure })),
    prior: gamma,
    contrasts: ["difference", "ratio"],
  },
  continuous: {
    arm: fc.record({ mean: uniform(-1, 1), sd: logUniform(1, 3), n: size.map((n) => n + 2) }),
    prior: normal,
    contrasts: ["difference"],
  },
  effect: {
    arm: fc.record({ estimate: uniform(-1, 1), se: logUniform(0.05, 2) }),
    prior: normal,
    contrasts: ["difference"],
  },
};

const precision = fc.oneof(
  logUniform(0.1, 1000),
  gamma,
  fc
    .tuple(gamma, gamma)
    .map((parts) => ({ family: "mixture", components: parts.map((part) => ({ ...part, weight: 0.5 })) })),
);
const method = fc.oneof(
  fc.constant({ method: "pooled" }),
  fc.record({ method: fc.constant("power"), discount: uniform(0.01, 1) }),
  { weight: 2, arbitrary: fc.record({ method: fc.constant("commensurate"), precision }) },
);

function analyses(...endpoints) {
  return fc.constantFrom(...endpoints).chain((endpoint) => {
    const { arm, prior, contrasts } = KINDS[endpoint];
    const robust = fc.option(fc.record({ informativeWeight: uniform(0.05, 0.95), vague: prior }), {
      nil: undefined,
      freq: 2,
    });
    return fc
      .record({
        historical: fc.array(arm, { minLength: 1, maxLength: 4 }),
        current: fc.record(endpoint === "effect" ? { effect: arm } : { control: arm, treatment: arm }),
        borrowing: fc
          .tuple(method, prior, robust)
          .map(([chosen, initial, robust]) => ({ ...chosen, initial, robust })),
        treatmentPrior: prior,
        contrast: fc.constantFrom(...contrasts),
        variance: fc.constantFrom("known", "estimated"),
      })
      .map((fields) => ({
        endpoint,
        referenceSd: 2,
        thresholds: [fields.contrast === "difference" ? 0 : 1],
        ...fields,
      }));
  });
}
const anyAnalysis = analyses("binary", "count", "continuous", "effect");

const withMethod = (analysis, chosen) =>
  fit({
    ...analysis,
    borrowing: { initial: analysis.borrowing.initial, robust: analysis.borrowing.robust, ...chosen },
  });

/** Whether two posteriors of the effect agree, once the second is divided by `unit`. */
function expectSameEffect({ effect: a }, { effect: b }, unit = 1) {
  expect(b.above[0]).toBeCloseTo(a.above[0], 6);
  for (const name of ["median", "lower", "upper"]) {
    const [first, second] = [a[name], b[name] / unit];
    expect(Math.abs(first - second)).toBeLessThanOrEqual(2e-6 * (Math.abs(first) + a.upper - a.lower));
  }
}

test("a discount of 0 is no borrowing", () => {
  check([anyAnalysis], (analysis) => {
    const discounted = withMethod(analysis, { method: "power", discount: 0, robust: undefined });
    expectSameEffect(withMethod(analysis, { method: "none", robust: undefined }), discounted);
    expectSameEffect(discounted.noBorrowing, discounted);
  });
});

test("a discount of 1 is pooling", () => {
  check([anyAnalysis], (analysis) =>
    expectSameEffect(
      withMethod(analysis, { method: "pooled" }),
      withMethod(analysis, { method: "power", discount: 1 }),
    ),
  );
});

test("a very large precision is pooling, fixed or unknown", () => {
  const huge = fc.constantFrom(1e14, { family: "gamma", shape: 1e4, rate: 1e-10 });
  check([anyAnalysis, huge], (analysis, precision) =>
    expectSameEffect(
      withMethod(analysis, { method: "pooled" }),
      withMethod(analysis, { method: "commensurate", precision }),
    ),
  );
});

test("the order of the studies does not matter", () => {
  check([anyAnalysis], (analysis) => {
    const discount = analysis.historical.map((_, index) => 1 / (index + 2));
    const reversed = { ...analysis, historical: analysis.historical.toReversed() };
    expectSameEffect(fit(analysis), fit(reversed));
    expectSameEffect(
      withMethod(analysis, { method: "power", discount }),
      withMethod(reversed, { method: "power", discount: discount.toReversed() }),
    );
  });
});

const rewrite = (value, replacer) => JSON.parse(JSON.stringify(value, replacer));

test("a measurement's units change no conclusion", () => {
  check([analyses("continuous", "effect"), logUniform(1e-9, 1e9)], (analysis, unit) => {
    const powers = { mean: 1, sd: 1, estimate: 1, se: 1, referenceSd: 1, precision: -2, rate: 2 };
    const rescaled = rewrite(analysis, (key, value) =>
      key in powers && typeof value === "number" ? value * unit ** powers[key] : value,
    );
    const [before, after] = [fit(analysis), fit(rescaled)];
    expectSameEffect(before, after, unit);
    expect(after.ess.moment ?? -1).toBeCloseTo(before.ess.moment ?? -1, 5);
    expect(after.warnings.map(({ code }) => code)).toEqual(before.warnings.map(({ code }) => code));
  });
});

test("the units of exposure change no conclusion", () => {
  check([analyses("count"), logUniform(1e-6, 1e6)], (analysis, unit) => {
    const rescaled = rewrite(analysis, (key, value) =>
      key === "exposure" || key === "rate" ? value * unit : value,
    );
    if (rescaled.borrowing.precision) rescaled.borrowing.precision = analysis.borrowing.precision;
    expectSameEffect(fit(analysis), fit(rescaled), analysis.contrast === "ratio" ? 1 : 1 / unit);
  });
});

test("swapping event and non-event mirrors the result", () => {
  check([analyses("binary"), fc.constantFrom("difference", "oddsRatio")], (drawn, contrast) => {
    const analysis = { ...drawn, contrast, thresholds: [contrast === "difference" ? 0 : 1] };
    const swapped = rewrite(analysis, (_, value) => {
      if (value?.family === "beta") return { ...value, a: value.b, b: value.a };
      return value?.events === undefined ? value : { ...value, events: value.n - value.events };
    });
    const [before, after] = [fit(analysis), fit(swapped)];
    expect(after.effect.above[0]).toBeCloseTo(1 - before.effect.above[0], 7);
    expect(after.control.mean).toBeCloseTo(1 - before.control.mean, 7);
    expect(after.control.lower).toBeCloseTo(1 - before.control.upper, 7);
    expect(after.conflict.predictiveBelow).toBeCloseTo(before.conflict.predictiveAbove, 7);
  });
});

test("every contrast agrees on which arm is higher", () => {
  check(
    [analyses("binary")],
    (analysis) => {
      const higher = (contrast, none) => fit({ ...analysis, contrast, thresholds: [none] }).effect.above[0];
      expect(higher("ratio", 1)).toBeCloseTo(higher("difference", 0), 7);
      expect(higher("oddsRatio", 1)).toBeCloseTo(higher("difference", 0), 7);
    },
    20,
  );
});

test("every figure is finite, or null with a reason; and asking for curves changes none", () => {
  check([anyAnalysis], (analysis) => {
    const { curves, ...result } = fit(analysis, { curves: true });
    const visit = (value, path) => {
      if (value && typeof value === "object")
        return Object.entries(value).flatMap(([key, inner]) => visit(inner, [...path, key]));
      const dotted = `${path.join(".")}.`;
      const isExplained = value === null && result.notes.some((note) => dotted.startsWith(`${note.path}.`));
      return (value === null && !isExplained) || (typeof value === "number" && !Number.isFinite(value))
        ? [dotted]
        : [];
    };
    expect(visit({ ...result, curves }, [])).toEqual([]);
    expect(result).toEqual(fit(analysis));
  });
});

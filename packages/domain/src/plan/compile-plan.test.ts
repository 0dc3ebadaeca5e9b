import { ENDPOINT_KINDS, ENDPOINT_OPTIONS, fit, METHOD_NAMES } from "@priorwork/stats";
import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyPatch,
  basisOf,
  changeUnit,
  compilePlan,
  draftDefaults,
  type DraftFields,
  type PlanContext,
  rationalesOf,
  rebase,
  removeRow,
  switchConvention,
  toAnalysis,
  type UsableSource,
} from ".";

const FIGURES: Record<EndpointKind, Arm> = {
  binary: { events: 24, n: 120 },
  count: { events: 50, exposure: 200 },
  continuous: { mean: 140, sd: 12, n: 80 },
  effect: { estimate: 8, se: 3 },
  timeToEvent: { cuts: [1], events: [30, 20], exposure: [110, 90] },
};

const contextOf = (endpoint: EndpointKind, decision: UsableSource["decision"] = "borrow"): PlanContext => ({
  measure: { endpoint, contrast: ENDPOINT_OPTIONS[endpoint].contrasts[0], better: "lower", unit: "" },
  sources: [{ id: "a", name: "Study A", figures: FIGURES[endpoint], decision }],
});
const binary = contextOf("binary");

function planOf(fields: DraftFields, context = binary) {
  const { plan, problems } = compilePlan(fields, context);
  if (!plan) throw new Error(JSON.stringify(problems));
  return plan;
}
const refused = (fields: DraftFields, context = binary) =>
  compilePlan(fields, context).problems?.map(({ field }) => field);

describe("defaults", () => {
  test("are all written out", () => {
    const uniform = { family: "beta", a: 1, b: 1 };
    expect(planOf({})).toStrictEqual({
      model: {
        borrowing: { method: "power", discount: 0.5, initial: uniform },
        treatmentPrior: uniform,
        noBorrowingPrior: uniform,
        contrast: "difference",
        variance: "estimated",
        thresholds: [],
        level: 0.95,
        success: [{ below: 0, probability: 0.975 }],
        planned: { n: 120 },
      },
      sourceIds: ["a"],
      rationale: { discount: "" },
      scenarios: [],
    });
  });

  test.each(ENDPOINT_KINDS)("fit for every method of a %s endpoint", (endpoint) => {
    const context = contextOf(endpoint);
    const current =
      endpoint === "effect"
        ? { effect: FIGURES.effect }
        : { control: FIGURES[endpoint], treatment: FIGURES[endpoint] };
    for (const method of METHOD_NAMES) {
      for (const precisionKind of ["fixed", "gamma", "mixture"]) {
        const plan = planOf({ method, precisionKind, robust: "yes", priorOrigin: "elicited" }, context);
        expect(fit(toAnalysis(plan, context, current)).decision?.met).toBe(false);
      }
    }
  });

  test.each(ENDPOINT_KINDS)("borrow nothing for a %s endpoint with no source", (endpoint) => {
    const context = { ...contextOf(endpoint), sources: [] };
    expect(planOf({}, context).model.borrowing.method).toBe("none");
    expect(refused({ method: "power" }, context)).toEqual(["sources"]);
  });

  test.each([
    ["binary", { a: 0.5, b: 0.5 }],
    ["count", { shape: 1, rate: 4 }],
    ["continuous", { mean: 140, sd: 12 }],
    ["effect", { mean: 0, sd: 30 }],
  ] as const)("make a %s vague part worth one observation", (endpoint, vague) => {
    expect(planOf({ robust: "yes" }, contextOf(endpoint)).model.borrowing.robust?.vague).toMatchObject(vague);
  });

  test("put the success rule in the good direction, at no effect", () => {
    const context: PlanContext = {
      ...binary,
      measure: { ...binary.measure, better: "higher", contrast: "ratio" },
    };
    expect(planOf({}, context).model.success).toEqual([{ above: 1, probability: 0.975 }]);
  });
});

describe("problems", () => {
  test.each<[DraftFields, string]>([
    [{ discount: "50" }, "discount"],
    [{ discountPerStudy: "yes", "discount.a": "2" }, "discount.a"],
    [{ method: "oracle" }, "method"],
    [{ "initial.0.b": "0" }, "initial.0.b"],
    [{ "initial.parts": "2", "initial.1.weight": "0.2" }, "initial"],
    [{ method: "commensurate", precision: "0" }, "precision"],
    [
      { method: "commensurate", precisionKind: "mixture", "precisionMixture.1.rate": "-1" },
      "precisionMixture.1.rate",
    ],
    [{ method: "commensurate", tolerances: "0.05; 5" }, "tolerances"],
    [{ robust: "yes", informativeWeight: "" }, "informativeWeight"],
    [{ "success.0.probability": "97.5" }, "success.0.probability"],
    [{ "success.0.bound": "-5" }, "success.0.bound"],
    [{ thresholds: "0; x" }, "thresholds"],
    [{ "plausible.min": "0.4", "plausible.max": "0.1" }, "plausible.max"],
    [{ "planned.n": "2.5" }, "planned.n"],
  ])("in %j stand at %s", (fields, field) => {
    expect(refused(fields)).toEqual([field]);
  });

  test("are not raised by fields that the method does not use", () => {
    expect(planOf({ precision: "x", "prior.0.a": "x", informativeWeight: "x" })).toEqual(planOf({}));
  });

  test("any text in any field gives a plan or problems, never an error", () => {
    const texts = fc.oneof(
      fc.string(),
      fc.double().map(String),
      fc.constantFrom("yes", "no", "gamma", "3", ...METHOD_NAMES),
    );
    for (const context of ENDPOINT_KINDS.map((endpoint) => contextOf(endpoint))) {
      const drafts = fc.dictionary(fc.constantFrom(...Object.keys(draftDefaults({}, context))), texts, {
        maxKeys: 8,
      });
      const property = fc.property(drafts, (fields) => {
        const { plan, problems } = compilePlan(fields, context);
        return plan !== undefined || (problems.length > 0 && problems.every(({ field }) => field !== ""));
      });
      fc.assert(property, { seed: 1, numRuns: 200 });
    }
  });
});

describe("where priors come from", () => {
  test("only usable sources", () => {
    expect(refused({ "source.gone": "yes" })).toEqual(["source.gone"]);
    expect(planOf({ "source.gone": "no" }).sourceIds).toEqual(["a"]);
  });

  test("a difference is modelled, with a reason", () => {
    const context = contextOf("binary", "modelDifference");
    const reasoned = { "source.a": "yes", "rationale.similarity": "Same mechanism." };
    expect(planOf({}, context).sourceIds).toEqual([]);
    expect(refused({ ...reasoned, discount: "0.01" }, context)).toEqual(["source.a"]);
    expect(refused({ ...reasoned, robust: "yes", informativeWeight: "1" }, context)).toEqual(["source.a"]);
    expect(refused({ ...reasoned, method: "given", priorOrigin: "sources" }, context)).toEqual(["source.a"]);
    expect(refused({ "source.a": "yes", method: "commensurate" }, context)).toEqual(["rationale.similarity"]);
    expect(planOf({ ...reasoned, method: "commensurate" }, context).sourceIds).toEqual(["a"]);
    expect(planOf({ ...reasoned, robust: "yes" }, context).sourceIds).toEqual(["a"]);
  });

  test("a typed-in prior names its sources or is elicited", () => {
    expect(refused({ method: "given" })).toEqual(["priorOrigin"]);
    expect(refused({ method: "given", priorOrigin: "sources", "source.a": "no" })).toEqual(["sources"]);
    expect(planOf({ method: "given", priorOrigin: "sources" }).sourceIds).toEqual(["a"]);
    expect(planOf({ method: "given", priorOrigin: "elicited" })).toMatchObject({
      sourceIds: [],
      priorOrigin: "elicited",
    });
  });

  test.each<[EndpointKind, string, DraftFields]>([
    ["binary", "initial", { method: "none", "initial.0.b": "97" }],
    ["binary", "vague", { robust: "yes", "vague.parts": "2", "vague.1.a": "25" }],
    ["binary", "treatmentPrior", { "treatmentPrior.0.a": "30" }],
    ["count", "initial", { "initial.0.rate": "500" }],
    ["continuous", "initial", { "initial.flat": "no", "initial.0.sd": "1", referenceSd: "0.1" }],
    ["effect", "noBorrowingPrior", { "noBorrowingPrior.flat": "no", "noBorrowingPrior.0.sd": "3" }],
  ])("an informative %s %s prior must be declared", (endpoint, name, fields) => {
    expect(refused(fields, contextOf(endpoint))).toEqual([`${name}.elicited`]);
    const plan = planOf({ ...fields, [`${name}.elicited`]: "yes" }, contextOf(endpoint));
    expect(plan.elicited).toEqual([name]);
    expect(rationalesOf(plan)).toContainEqual({ name: "elicitation", text: "" });
  });
});

test("a contrast's rule is not applied to a lone control arm", () => {
  const plan = planOf({ thresholds: "0.1" });
  expect(fit(toAnalysis(plan, binary, { control: { events: 18, n: 90 } }))).toMatchObject({
    control: { mean: expect.closeTo(31 / 152, 12) },
    model: { thresholds: [] },
  });
  expect(toAnalysis(plan, binary, { control: FIGURES.binary })).not.toHaveProperty("success");
});

describe("edits", () => {
  const inUnit = (unit: string, factor: number): PlanContext => ({
    measure: { endpoint: "effect", contrast: "difference", better: "higher", unit },
    sources: [{ id: "a", name: "A", figures: { estimate: 8 * factor, se: 3 * factor }, decision: "borrow" }],
  });
  const [points, proportion] = [inUnit("percentage points", 1), inUnit("proportion", 0.01)];

  test.each<DraftFields>([
    {},
    { precision: "0.04", tolerances: "5; 2,5", "vague.0.sd": "40", "vague.0.mean": "1" },
    { precisionKind: "gamma", "precisionGamma.0.rate": "30", referenceSd: "25" },
    { precisionKind: "mixture", "precisionMixture.convention": "scale", "precisionMixture.0.scale": "0.5" },
  ])("a change of unit changes no conclusion: %j", (settings) => {
    const fields = {
      basis: basisOf(points.measure),
      method: "commensurate",
      robust: "yes",
      "success.0.bound": "2",
      ...settings,
    };
    expect(refused(fields, proportion)).toContain("basis");
    const converted = applyPatch(fields, rebase(fields, proportion.measure) ?? {});
    const before = fit(toAnalysis(planOf(fields, points), points, { effect: { estimate: 3, se: 4 } }));
    const after = fit(
      toAnalysis(planOf(converted, proportion), proportion, { effect: { estimate: 0.03, se: 0.04 } }),
    );
    expect(after.decision?.criteria[0]?.posterior).toBeCloseTo(
      before.decision?.criteria[0]?.posterior ?? NaN,
      7,
    );
    expect(after.borrowing.implied?.beyond[0]).toBeCloseTo(before.borrowing.implied?.beyond[0] ?? NaN, 7);
  });

  test("a change of unit leaves words and mistakes as typed", () => {
    const fields = { "rationale.precision": "5", precision: "tight", level: "0.9" };
    expect(applyPatch(fields, changeUnit(fields, "proportion", "percentage points") ?? {})).toEqual(fields);
    expect(changeUnit(fields, "mmHg", "proportion")).toBeUndefined();
  });

  test("a gamma restated by scale is the same gamma", () => {
    const fields = { method: "commensurate", precisionKind: "gamma", "precisionGamma.0.rate": "4" };
    const { borrowing } = planOf(
      applyPatch(fields, switchConvention(fields, "precisionGamma", "scale")),
    ).model;
    expect(borrowing).toHaveProperty("precision", { family: "gamma", shape: 2, scale: 0.25 });
  });

  test("removing a row moves the later ones up", () => {
    const fields = { "x.0.a": "1", "x.1.a": "2", "x.1.b": "3", "x.2.a": "4", "x.count": "3", "xy.1.a": "5" };
    expect(applyPatch(fields, removeRow(fields, "x", 1))).toEqual({
      "x.0.a": "1",
      "x.1.a": "4",
      "x.count": "3",
      "xy.1.a": "5",
    });
  });
});

describe("the result without borrowing", () => {
  test.each(ENDPOINT_KINDS)("of a %s endpoint does not depend on the history", (endpoint) => {
    const context = contextOf(endpoint);
    const [withSource, alone] = [context, { ...context, sources: [] }].map((each) => planOf({}, each).model);
    expect(withSource.noBorrowingPrior).toEqual(alone.noBorrowingPrior);
    expect(withSource.treatmentPrior).toEqual(alone.treatmentPrior);
  });

  test("follows an edited initial prior, until it is edited itself", () => {
    const fields = { "initial.0.a": "0.5", "initial.0.b": "0.5" };
    expect(planOf(fields).model.noBorrowingPrior).toEqual({ family: "beta", a: 0.5, b: 0.5 });
    expect(planOf({ ...fields, "noBorrowingPrior.0.a": "1" }).model.noBorrowingPrior).toMatchObject({ a: 1 });
  });
});

test("an effect in percentage points cannot pass 100", () => {
  const context = contextOf("effect");
  const measure = { ...context.measure, unit: "percentage points" };
  expect(planOf({}, { ...context, measure }).model.possible).toEqual({ min: -100, max: 100 });
});

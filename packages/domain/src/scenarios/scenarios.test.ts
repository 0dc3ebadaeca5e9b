import { ENDPOINT_KINDS } from "@priorwork/stats/schema";
import { describe, expect, test } from "vitest";
import { applyPatch, changeUnit, type DraftFields, type PlanContext } from "../plan";
import { computeRun } from "../runs";
import {
  addStandardSet,
  compileVersion,
  describeChanges,
  editScenario,
  readScenarios,
  recordsInContext,
  removeScenario,
} from ".";
import { contextOf, planOf, TRIALS, withScenario, withStandardSet } from "./testing";

const { context } = TRIALS.binary;
const ids = (fields: DraftFields, of = context) => planOf(fields, of).scenarios.map(({ id }) => id);
const scenarioOf = (fields: DraftFields, id: string, of = context) =>
  planOf(fields, of).scenarios.find((scenario) => scenario.id === id)!;
const problemFields = (fields: DraftFields, of = context) =>
  compileVersion(fields, of).problems?.map(({ field }) => field);

const ROBUST = { method: "pooled", robust: "yes" };
const LEFT_OUT = ["without-s1", "without-s2"];

describe("the standard set", () => {
  const POOLING_AND_MOVES = ["full-pooling", "weaker", "stronger"];
  const VAGUE = ["wider-vague", "narrower-vague"];
  const SETS: [string, DraftFields, string[]][] = [
    ["no borrowing", { method: "none" }, ["full-pooling", "other-method"]],
    ["pooling", { method: "pooled" }, ["no-borrowing", "weaker", "other-method", ...LEFT_OUT]],
    ["a power prior", {}, ["no-borrowing", ...POOLING_AND_MOVES, "other-method", ...LEFT_OUT]],
    ["a discount of 1", { discount: "1" }, ["no-borrowing", "weaker", "other-method", ...LEFT_OUT]],
    [
      "a robust mixture",
      ROBUST,
      ["no-borrowing", ...POOLING_AND_MOVES, ...VAGUE, "other-method", ...LEFT_OUT],
    ],
    ...["fixed", "gamma", "mixture"].map((precisionKind): [string, DraftFields, string[]] => [
      `a commensurate prior with a ${precisionKind} precision`,
      { method: "commensurate", precisionKind },
      ["no-borrowing", ...POOLING_AND_MOVES, "other-method", ...LEFT_OUT],
    ]),
    [
      "a prior from the sources",
      { method: "given", priorOrigin: "sources" },
      ["no-borrowing", "full-pooling", "weaker", "other-method"],
    ],
    [
      "an elicited prior",
      { method: "given", priorOrigin: "elicited" },
      ["no-borrowing", "weaker", "other-method"],
    ],
  ];

  describe.each(ENDPOINT_KINDS)("of a %s outcome", (endpoint) => {
    test.each(SETS)("suits %s, fits, and is added once", (_, primary, expected) => {
      const trial = TRIALS[endpoint];
      // Tracing an unknown precision over several intervals takes seconds, and without a rule nothing is traced.
      const isSlow = endpoint === "timeToEvent" && ["gamma", "mixture"].includes(primary.precisionKind);
      const fields = withStandardSet({ ...primary, ...(isSlow && { "success.count": "0" }) }, trial.context);
      const plan = planOf(fields, trial.context);
      const ofCuts = endpoint === "timeToEvent" ? ["fewer-intervals", "more-intervals"] : [];
      expect(plan.scenarios.map(({ id }) => id)).toEqual(
        expected.toSpliced(expected.indexOf("other-method") + 1, 0, ...ofCuts),
      );
      expect(plan.scenarios.filter(({ rationale }) => rationale === "")).toEqual([]);
      expect(addStandardSet(fields, trial.context)).toEqual({});

      const { outcomes, tipping } = computeRun({ plan, ...trial }).summary;
      expect(outcomes.filter(({ status }) => status !== "done")).toEqual([]);
      expect(tipping.filter((setting) => "reason" in setting)).toEqual([]);
      for (const scenario of plan.scenarios) {
        const changes = describeChanges({ ...plan, ...trial }, { ...scenario, ...trial });
        const kinds = changes.filter(({ changed }) => changed.length > 0).map(({ kind }) => kind);
        expect(kinds).not.toEqual([]);
        expect(["sources", "prior"]).toEqual(expect.arrayContaining(kinds));
        expect(kinds.includes("prior")).toBe(!LEFT_OUT.includes(scenario.id));
      }
    });
  });

  test("follows the primary, and keeps its identity", () => {
    const fields = withStandardSet({}, context);
    expect(scenarioOf(fields, "weaker").model.borrowing).toMatchObject({ discount: 0.25 });
    const lower = { ...fields, discount: "0.2" };
    expect(ids(lower)).toEqual(ids(fields));
    expect(scenarioOf(lower, "weaker").model.borrowing).toMatchObject({ discount: 0.1 });
    expect(scenarioOf(lower, "stronger").model.borrowing).toMatchObject({ discount: 0.6 });
    const edited = applyPatch(lower, editScenario("weaker", { discount: "0.05" }));
    expect(scenarioOf(edited, "weaker").model.borrowing).toMatchObject({ discount: 0.05 });
  });

  test("lapses where it no longer suits, and says why", () => {
    const fields = { ...withStandardSet(ROBUST, context), robust: "no", "source.s2": "no" };
    const lapsed = readScenarios(fields, context).filter((entry) => entry.lapsed);
    expect(lapsed.map(({ id }) => id)).toEqual([
      "full-pooling",
      "stronger",
      "wider-vague",
      "narrower-vague",
      ...LEFT_OUT,
    ]);
    expect(lapsed[0]?.lapsed).toBe("It would be the same as “Primary analysis”.");
    expect(ids(fields)).toEqual(["no-borrowing", "weaker", "other-method"]);
  });

  test("adds nothing that is there under another name, or that the rules forbid", () => {
    expect(ids(withStandardSet(withScenario({}, "all", { discount: "1" }), context))).not.toContain(
      "full-pooling",
    );
    const uniform = { ...ROBUST, "vague.0.a": "1", "vague.0.b": "1" };
    expect(ids(withStandardSet(uniform, context))).not.toContain("narrower-vague");

    const sources = context.sources.map((source) => ({ ...source, decision: "modelDifference" as const }));
    const differing = { ...context, sources };
    const primary = { ...ROBUST, "source.s1": "yes", "rationale.similarity": "Same care." };
    expect(ids(withStandardSet(primary, differing), differing)).not.toContain("full-pooling");
  });
});

test("no borrowing cannot be removed or changed, and starts from the primary's prior for it", () => {
  const fields = {
    ...withScenario({}, "no-borrowing", { method: "pooled" }),
    "noBorrowingPrior.0.a": "0.5",
  };
  for (const draft of [fields, applyPatch(fields, removeScenario(fields, "no-borrowing"))]) {
    expect(planOf(draft, context).scenarios).toMatchObject([
      {
        name: "No borrowing",
        sourceIds: [],
        model: { borrowing: { method: "none", initial: { a: 0.5, b: 1 } } },
      },
    ]);
  }
});

test("leaving a source out moves neither scaled defaults nor the other discounts", () => {
  const { context: means } = TRIALS.continuous;
  const primary = { robust: "yes", discountPerStudy: "yes", "discount.s1": "0.2", "discount.s2": "0.7" };
  const fields = withScenario(primary, "out", { "source.s1": "no" });
  const { model } = planOf(fields, means);
  expect(scenarioOf(fields, "out", means)).toMatchObject({ sourceIds: ["s2"] });
  expect(scenarioOf(fields, "out", means).model).toEqual({
    ...model,
    borrowing: { ...model.borrowing, discount: [0.7] },
  });
  expect(planOf({ ...primary, "source.s1": "no" }, means).model.referenceSd).not.toBe(model.referenceSd);
});

test("a scenario meets the primary's checks, and cannot change the rule", () => {
  const faults = (overrides: DraftFields) => problemFields(withScenario({}, "x", overrides));
  expect(faults({ discount: "2" })).toEqual(["scenario.x.discount"]);
  expect(faults({ "source.unharmonized": "yes" })).toEqual(["scenario.x.source.unharmonized"]);
  expect(faults({ "initial.0.a": "30" })).toEqual(["scenario.x.initial.elicited"]);
  expect(faults({ method: "given" })).toEqual(["scenario.x.priorOrigin"]);
  expect(faults({ "source.s1": "no", "source.s2": "no" })).toEqual(["scenario.x.sources"]);
  expect(faults({ "success.0.probability": "0.8" })).toEqual(["scenario.x.name"]);
  expect(faults({ discount: "0.1", name: " " })).toEqual(["scenario.x.name"]);
  expect(faults({ discount: "0.1", name: "no borrowing" })).toEqual(["scenario.x.name"]);
  const loose = withScenario({}, "x", { discount: "0.1", "success.0.probability": "0.8" });
  expect(scenarioOf(loose, "x").model.success).toEqual([{ below: 0, probability: 0.975 }]);
});

test("another initial prior leaves the prior for the result without borrowing as it is", () => {
  const { model } = scenarioOf(withScenario({}, "x", { "initial.0.a": "0.5" }), "x");
  expect([model.borrowing.initial.a, model.noBorrowingPrior.a]).toEqual([0.5, 1]);
});

test("a change of unit restates what a scenario overrides", () => {
  const fields = withScenario({}, "x", { precision: "400", "vague.0.sd": "0.5", rationale: "2" });
  expect(changeUnit(fields, "proportion", "percentage points")).toEqual({
    "scenario.x.precision": "0.04",
    "scenario.x.vague.0.sd": "50",
  });
});

describe("a harmonization choice", () => {
  const records = recordsInContext({
    steps: [{ step: "recode", column: "Y", event: [1], nonEvent: [0], whenMissing: "exclude" }],
    flow: [{ removed: [{ cause: "missingOutcome", count: 6 }], assumed: [] }],
  });
  const withFile: PlanContext = {
    ...context,
    sources: context.sources.map((source) => ({ ...source, records })),
  };
  const choose = (choice: string, code = "missingOutcome") =>
    withScenario({}, "x", { [`choice.s1.${code}`]: choice });

  test("is pinned and described", () => {
    const plan = planOf(choose("event"), withFile);
    const scenario = scenarioOf(choose("event"), "x", withFile);
    expect(scenario.choices).toEqual([{ sourceId: "s1", code: "missingOutcome", choice: "event" }]);
    const changes = describeChanges({ ...plan, context: withFile }, { ...scenario, context: withFile });
    expect(changes.flatMap(({ changed }) => changed)).toEqual([
      "Outcome missing in “Study 1” (6 rows): from “Exclude rows with a missing outcome” to " +
        "“Count rows with a missing outcome as events”.",
    ]);
  });

  test("must be one that the steps had", () => {
    expect(problemFields(choose("keep"), withFile)).toEqual(["scenario.x.choice.s1.missingOutcome"]);
    expect(problemFields(choose("event", "followUpTooShort"), withFile)).toEqual([
      "scenario.x.choice.s1.followUpTooShort",
    ]);
    expect(problemFields(choose("event"))).toEqual(["scenario.x.choice.s1.missingOutcome"]);
  });
});

test("changes are grouped by kind, beside what stayed fixed", () => {
  const { current } = TRIALS.binary;
  const corrected = {
    ...context,
    sources: context.sources.with(0, { ...context.sources[0], figures: { events: 25, n: 120 } }),
  };
  const after = planOf({ discount: "0.3", "source.s2": "no", "success.0.probability": "0.95" }, corrected);
  const changes = describeChanges(
    { ...planOf({}, context), context, current },
    { ...after, context: corrected, current: { ...current, control: { events: 20, n: 90 } } },
  );
  expect(changes.map(({ kind, changed }) => [kind, ...changed])).toEqual([
    ["current", "Control arm: from 18/90 to 20/90."],
    ["sources", "Leaves out “Study 2”."],
    ["harmonization", "Figures of “Study 1”: from 24/120 to 25/120."],
    ["prior", "Discount: from 0.5 to 0.3."],
    [
      "rule",
      "Success rule: from P(risk difference < 0) exceeds 97.5% to P(risk difference < 0) exceeds 95%.",
    ],
  ]);
  expect(changes.flatMap(({ fixed }) => fixed)).toEqual(
    expect.arrayContaining(["Treatment arm: 9/92.", "Borrows from “Study 1”.", "Method: power prior."]),
  );
});

test("changes give risks in percent, as they were typed", () => {
  const of = (fields: DraftFields) => ({
    ...planOf({ method: "commensurate", ...fields }, context),
    context,
  });
  const changes = describeChanges(
    of({ tolerances: "0.05", "plausible.max": "0.4" }),
    of({ tolerances: "0.1", "plausible.max": "0.5", "success.0.bound": "0.02" }),
  );
  expect(changes.flatMap(({ changed }) => changed)).toEqual(
    expect.arrayContaining([
      "Differences that would matter: from 5 percentage points to 10 percentage points.",
      expect.stringContaining("to P(risk difference < 2 percentage points) exceeds"),
      "Plausible values: from at most 40% to at most 50%.",
    ]),
  );
});

test("a planned size is a change only if someone chose it", () => {
  const said = (fields) =>
    describeChanges({ ...planOf({}, context), context }, { ...planOf(fields, context), context }).at(-1)
      .changed;
  expect(said({ "source.s2": "no" })).toEqual([]);
  expect(said({ "source.s2": "no", "planned.n": "90" })).toEqual([
    "Planned size: from 160 participants to 90 participants.",
  ]);
});

test("many sources that stayed fixed are counted, not listed", () => {
  const many = contextOf("binary", ...Array.from({ length: 30 }, () => ({ events: 24, n: 120 })));
  const plan = planOf(withScenario({ discountPerStudy: "yes" }, "out", { "source.s7": "no" }), many);
  const changes = describeChanges({ ...plan, context: many }, { ...plan.scenarios[1], context: many });
  expect(changes.flatMap(({ changed }) => changed)).toEqual(["Leaves out “Study 7”."]);
  const fixed = changes.flatMap((group) => group.fixed).filter((sentence) => /source|Study/.test(sentence));
  expect(fixed).toEqual([
    "The same 29 sources.",
    "The figures, decisions and steps of all 29 sources.",
    "The discounts of 29 sources.",
  ]);
});

import { fit } from "@priorwork/stats";
import { dialOf, ENDPOINT_KINDS, METHOD_NAMES, suitsHazards, suitsRegression } from "@priorwork/stats/schema";
import { describe, expect, test } from "vitest";
import { applyPatch, BORROWING_FIELDS, choicesOf, compilePlan, draftDefaults, toAnalysis } from "../plan";
import { describeChanges } from "../scenarios";
import { planOf, TRIALS } from "../scenarios/testing";
import { methodFor } from ".";

// What the compiler cannot check of a method's folder, for every method that there is.
describe.each(METHOD_NAMES)("the method %s", (method) => {
  const typed = { method, priorOrigin: "elicited" };
  const own = methodFor(method);
  const { context } = TRIALS.binary;
  const fields = { ...draftDefaults(typed, context), ...typed };

  test.each(ENDPOINT_KINDS)("gives a prior from its defaults, or is refused at the field: %s", (endpoint) => {
    const trial = TRIALS[endpoint].context;
    const { plan, problems } = compilePlan(typed, trial);
    const isRefused = endpoint === "timeToEvent" && !suitsHazards(method);
    expect(problems?.map(({ field }) => field)).toEqual(isRefused ? ["method"] : undefined);
    expect(plan && fit(toAnalysis(plan, trial)).model.borrowing.method).toBe(isRefused ? undefined : method);
  });

  test("is refused with covariates, unless a regression has it", () => {
    const { problems } = compilePlan({ ...typed, regression: "yes" }, context);
    expect(problems.some(({ field }) => field === "method")).toBe(!suitsRegression(method));
  });

  test("lists each field of its form in its profile, gives it a default, and carries its choices' threads", () => {
    const draft = { fields, measure: context.measure, sources: context.sources };
    const controls = [...own.form(draft), ...(own.startingPriors?.(draft) ?? [])];
    const names = controls.flatMap(
      ({ field, prefix, columns = [] }) => field ?? columns.map(({ name }) => `${prefix}.${name}`),
    );
    expect(names.filter((name) => !BORROWING_FIELDS.test(name) || !(name in fields))).toEqual([]);
    expect(choicesOf(method)).toEqual(expect.arrayContaining(controls.flatMap(({ topic }) => topic ?? [])));
  });
});

test.each(METHOD_NAMES.filter(dialOf))(
  "turning the dial of %s is described as a change of prior",
  (method) => {
    const { context } = TRIALS.binary;
    const before = planOf({ method }, context);
    const patch = methodFor(method).dial.patch(
      before.model.borrowing,
      0.123,
      draftDefaults({ method }, context),
    );
    const after = planOf(applyPatch({ method }, patch), context);
    const changes = describeChanges({ ...before, context }, { ...after, context });
    expect(changes.filter(({ changed }) => changed.length > 0).map(({ kind }) => kind)).toEqual(["prior"]);
  },
);

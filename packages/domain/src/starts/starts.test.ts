import { fit } from "@priorwork/stats";
import { expect, test } from "vitest";
import { applyPatch, compilePlan, toAnalysis } from "../plan";
import { carrySettings, startingPatch, suggestedTemplate, templatePatch, templatesFor } from ".";

const STUDIES = {
  binary: { events: 24, n: 120 },
  count: { events: 212, exposure: 180 },
  continuous: { mean: -4, sd: 11, n: 140 },
  effect: { estimate: 8, se: 3 },
  timeToEvent: { cuts: [6], events: [60, 35], exposure: [1008, 715] },
};

test.each(Object.entries(STUDIES))("every template gives a prior for %s", (endpoint, figures) => {
  const contrast = endpoint === "timeToEvent" ? "ratio" : "difference";
  const context = {
    measure: { endpoint, contrast, better: "lower", unit: endpoint === "binary" ? "" : "months" },
    sources: [{ id: "a", name: "A", figures, decision: "borrow" }],
  };
  for (const template of templatesFor({}, context)) {
    const { plan, problems } = compilePlan(template.fields, context);
    expect(problems).toBeUndefined();
    expect(fit(toAnalysis(plan, context)).model.borrowing.method).toBe(template.fields.method);
  }
});

const binary = { endpoint: "binary", contrast: "difference", better: "lower", unit: "" };

test("a robust MAP prior is suggested for three studies, until any choice has been made", () => {
  const sources = ["a", "b", "c"].map((id) => ({
    id,
    name: id,
    figures: STUDIES.binary,
    decision: "borrow",
  }));
  const suggested = (typed) => suggestedTemplate(typed, { measure: binary, sources })?.fields;
  expect(suggested({ level: "0.9" })).toMatchObject({ method: "map", robust: "yes" });
  for (const typed of [
    { "source.c": "no" },
    { method: "power" },
    { discount: "0.3" },
    { "rationale.discount": "Agreed" },
  ])
    expect(suggested(typed)).toBeUndefined();
});

test("a template replaces the borrowing prior and its reasons, and nothing else", () => {
  const kept = {
    level: "0.9",
    "source.a": "no",
    "scenario.x.discount": "0.1",
    "rationale.similarity": "Alike",
  };
  const typed = { ...kept, discount: "0.2", "rationale.discount": "Old", "vague.0.a": "2" };
  const templates = templatesFor(typed, { measure: binary, sources: [] });
  expect(templates.filter(({ closed }) => !closed).map(({ id }) => id)).toEqual(["none"]);
  expect(applyPatch(typed, templatePatch(typed, templates.at(-1)))).toEqual({ ...kept, method: "none" });
});

const study = (id, registryNumber = "") => ({ id, name: `Study ${id}`, registryNumber });
const FIELDS = {
  method: "power",
  "source.old-1": "yes",
  "source.old-2": "yes",
  "discount.old-1": "0.3",
  "discount.old-2": "0.6",
  "initial.0.a": "3",
  "initial.elicited": "yes",
  "success.0.bound": "-0.02",
  "rationale.discount": "Same sites",
  "current.control.events": "18",
  "design.effect": "-0.1",
  protocolVersion: "2.0",
  "scenario.without-old-1.position": "1",
  "scenario.without-old-2.position": "2",
  "scenario.own.position": "3",
  "scenario.own.name": "Lighter",
  "scenario.own.discount.old-2": "0.1",
};
const origin = {
  targetId: "there",
  measure: binary,
  sources: [study("old-1", "NCT01234567"), study("old-2")],
  fields: FIELDS,
};

test("another target gets settings alone, and sources by their registry number and never their name", () => {
  const sources = [study("new-1", "nct 01234567"), { ...study("new-2"), name: "Study old-2" }];
  const { fields, notes } = carrySettings(origin, { targetId: "here", measure: binary, sources });
  expect(fields).toEqual({
    basis: "binary|difference|",
    method: "power",
    "source.new-1": "yes",
    "discount.new-1": "0.3",
    "initial.0.a": "3",
    "success.0.bound": "-0.02",
    "scenario.without-new-1.position": "1",
  });
  expect(notes).toContain("Left out, as no usable source here is known to be the same study: Study old-2.");
  expect(notes).toContain("Scenarios that do not apply here were left out: 2.");
});

test("an earlier version comes back whole but for its hypothetical outcomes, without later sources", () => {
  const { fields } = carrySettings(origin, { ...origin, sources: [...origin.sources, study("later")] });
  const { "current.control.events": _, ...settings } = FIELDS;
  expect(fields).toEqual({ ...settings, "source.later": "no", basis: "binary|difference|" });
  const typed = { "current.control.n": "50", robust: "yes" };
  expect(applyPatch(typed, startingPatch(typed, fields, true))).toEqual({
    ...fields,
    "current.control.n": "50",
  });
});

test.each([
  ["proportion", { unit: "percentage points" }, { precision: "0.04", "success.0.bound": "5" }],
  ["mmHg", { unit: "mmHg" }, { precision: "400", "success.0.bound": "0.05" }],
  ["mmHg", { unit: "mmHg", contrast: "ratio" }, { precision: "400" }],
  ["mmHg", { unit: "mmHg", better: "higher" }, {}],
  ["mmHg", { unit: "kPa" }, {}],
  ["", { unit: "" }, {}],
])("figures in “%s” go to %o as %o", (unit, other, figures) => {
  const measure = { ...binary, endpoint: "effect", unit };
  const unitless = { method: "commensurate", informativeWeight: "0.6" };
  const { fields } = carrySettings(
    {
      targetId: "there",
      measure,
      sources: [],
      fields: { ...unitless, precision: "400", "success.0.bound": "0.05" },
    },
    { targetId: "here", measure: { ...measure, ...other }, sources: [] },
  );
  expect(fields).toEqual({ ...unitless, ...figures, basis: expect.any(String) });
});

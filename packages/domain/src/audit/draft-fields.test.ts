import { expect, test } from "vitest";
import { changeName, detailsOf, nameDraftField } from ".";

const ID = "0e598f12-f28b-4afe-8d37-eba860466355";

test.each([
  ["discount", "discount"],
  ["informativeWeight", "informative weight"],
  [`source.${ID}`, "use of the source (Study B)"],
  ["success.0.probability", "probability (success rule, criterion 1)"],
  ["vague.1.a", "first shape (vague part, part 2)"],
  ["design.treatment.n", "number of participants (design, treatment)"],
  ["rationale.discount", "rationale “Why this discount”"],
  ["covariate.ageAtEntry", "adjustment for “ageAtEntry”"],
  [`scenario.7f3.discount.${ID}`, "discount (Study B, in scenario “Sceptic”)"],
  [`scenario.without-${ID}.position`, "place in the list (scenario “without Study B”)"],
  ["scenario.9c1.position", "place in the list (a scenario)"],
])("the draft's %s is named in words", (field, words) => {
  const named = nameDraftField(field, { "scenario.7f3.name": "Sceptic" }, [{ id: ID, name: "Study B" }]);
  expect(changeName(named)).toBe(words);
});

test("a choice is shown by its label, and typed text as it was typed", () => {
  const valuesIn = (type: string, field: string, to: string) =>
    detailsOf(JSON.stringify({ data: { type, changes: [{ field, from: null, to }] } })).changes[0]?.to;
  expect(valuesIn("draft.edited", "method", "normalizedPower")).toBe("Normalized power prior");
  expect(valuesIn("draft.edited", "family", "halfNormal")).toBe("half normal");
  expect(valuesIn("draft.edited", "protocol version", "finalDraft")).toBe("finalDraft");
  expect(valuesIn("target.changed", "endpoint", "timeToEvent")).toBe("Time to event");
});

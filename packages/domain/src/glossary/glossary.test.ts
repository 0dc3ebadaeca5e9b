import { expect, test } from "vitest";
import { METHODS } from "../plan";
import { wordsOf } from "../records";
import { anchorOf, findTerms, termFor, TERMS } from ".";

test("every method is explained, and every term has an address of its own", () => {
  expect(Object.values(METHODS).filter(({ label }) => !termFor(label))).toEqual([]);
  expect(new Set(TERMS.map(anchorOf)).size).toBe(TERMS.length);
});

test.each([
  ["Precision, in 1/(log odds)²", "Precision"],
  ["Power", "Power"],
  ["Forest plot of the meta-analysis", "Meta-analytic predictive (MAP) prior"],
  ["Prior effective sample size, by ELIR", "Effective sample size"],
  ["Weight on", "Propensity score"],
  ["Name", undefined],
])("“%s” is explained by %s", (label, name) => expect(termFor(label)?.name).toBe(name));

test.each([
  ["power", "Power"],
  ["ESS", "Effective sample size"],
  ["kaplan-meier", "Kaplan–Meier curve"],
  ["type 1 error", "Type I error"],
  ["map", "Meta-analytic predictive (MAP) prior"],
  ["safety net", "Robust mixture"],
  ["", undefined],
])("a search for “%s” finds %s first", (find, name) => expect(findTerms(wordsOf(find))[0]?.name).toBe(name));

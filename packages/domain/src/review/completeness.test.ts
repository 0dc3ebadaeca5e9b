import { expect, test } from "vitest";
import { columnOf, EFFECT } from "../compare/testing";
import { gapsOf } from "./completeness";

const figures = { estimate: 2, se: 0.5 };
const sourceOf = (id) => ({
  id,
  name: id,
  citation: "Synthetic",
  registryNumber: "",
  standing: { status: "usable" },
  harmonization: null,
});

const COMPLETE = {
  method: "commensurate",
  precisionKind: "gamma",
  tolerances: "1",
  "rationale.precision": "Trials differ by about a point",
  whyBorrow: "Few patients",
  "planned.se": "1",
  "design.effect": "3",
  "scenario.weaker.position": "1",
};

function gapsWith(fields, changes = {}) {
  const { plan } = columnOf(1, { fields: { ...COMPLETE, ...fields }, sources: { A: figures, B: figures } });
  const definition = { ...EFFECT, treatment: "Drug against placebo", intercurrentEvents: "Treatment policy" };
  return gapsOf({
    target: { definition },
    selectionCriteria: "All trials",
    sources: ["A", "B"].map(sourceOf),
    plan,
    ...changes,
  });
}

test("a complete version has no gaps", () => {
  expect(gapsWith({})).toEqual([]);
});

test("a few scenarios without a rationale are named, and many are counted", () => {
  const messages = (count) => {
    const { plan } = columnOf(1, { fields: COMPLETE, sources: { A: figures, B: figures } });
    const scenarios = [1, 2, 3, 4]
      .slice(0, count)
      .map((n) => ({ id: `s${n}`, name: `S${n}`, rationale: "" }));
    return gapsWith({}, { plan: { ...plan, scenarios } }).map(({ message }) => message);
  };
  expect(messages(3)).toEqual([1, 2, 3].map((n) => `The scenario “S${n}” has no rationale.`));
  expect(messages(4)).toEqual(["4 scenarios have no rationale."]);
});

test.each([
  ["a rationale", { "rationale.precision": "" }, {}, "analysis", true],
  ["the need to borrow", { whyBorrow: "" }, {}, "analysis?open=protocol#protocol", false],
  ["a gamma's calibration", { tolerances: "" }, {}, "analysis", false],
  ["a design", { "design.effect": "" }, {}, "design", false],
  ["a reason to leave a source out", { "source.B": "no" }, {}, "evidence/B", false],
  ["selection criteria", {}, { selectionCriteria: "" }, "evidence", false],
])("the lack of %s is one gap, with its place", (_, fields, changes, page, blocks) => {
  expect(gapsWith(fields, changes)).toMatchObject([{ page, blocks }]);
});

test.each([
  [["C"], ["evidence/C"]],
  [["C", "D", "E", "F"], ["evidence"]],
])("the uncited sources %o are pointed out at %o", (ids, pages) => {
  const sources = ids.map((id) => ({ ...sourceOf(id), citation: "", standing: { status: "excluded" } }));
  expect(gapsWith({}, { sources }).map(({ page }) => page)).toEqual(pages);
});

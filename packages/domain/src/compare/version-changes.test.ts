import { expect, it } from "vitest";
import type { DraftFields } from "../plan";
import { editScenario } from "../scenarios";
import { columnOf, type Sketch } from "./testing";
import { type PinnedVersion, versionChanges } from "./version-changes";

const HISTORY = { A: { estimate: 2, se: 1 } };

function versionOf(sketch: Partial<Sketch>, hash = "first"): PinnedVersion {
  const { plan, context, target } = columnOf(1, { sources: HISTORY, ...sketch });
  const sources = context.sources.map(({ id, name, figures, decision }) => ({
    id,
    name,
    citation: "",
    registryNumber: "",
    standing: { status: "usable" as const, figures, decision },
    harmonization: { hash },
  }));
  return { plan, context, sources, selectionCriteria: "", target: { rank: 1, definition: target } };
}

const withScenario = (discount: string, fields: DraftFields = {}) => ({
  fields: { ...fields, ...(editScenario("s", { position: "1", name: "Light", discount }) as DraftFields) },
});

it("finds nothing between equal versions", () => {
  expect(versionChanges(versionOf({}), versionOf({}))).toEqual([]);
});

it("names a redefined target, and a harmonization that was revised under the same figures", () => {
  expect(versionChanges(versionOf({}), versionOf({ target: { population: "Children" } }, "second"))).toEqual([
    { label: "Target", changed: ["Population: from “Adults” to “Children”."] },
    { label: "Harmonization", changed: ["The harmonization of “A” was revised."] },
  ]);
});

it("names a change within a scenario, but not what it inherits from the primary analysis", () => {
  const later = versionOf(withScenario("0.2", { level: "0.9" }));
  expect(versionChanges(versionOf(withScenario("0.1")), later)).toEqual([
    { label: "Rule", changed: ["Credible level: from 95% to 90%."] },
    { label: "Scenario settings", changed: ["In “Light”: Discount: from 0.1 to 0.2."] },
  ]);
});

import { expect, it } from "vitest";
import { type DraftFields, METHODS } from "../plan";
import { editScenario } from "../scenarios";
import { isTree } from "./same";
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

it("names the differences that would matter, and a scenario's own origin and elicited priors", () => {
  const tolerating = (tolerances: string) => versionOf({ fields: { method: "commensurate", tolerances } });
  expect(versionChanges(tolerating("1"), tolerating("1, 2"))).toEqual([
    { label: "Prior", changed: ["Differences that would matter: from 1 points to 1, 2 points."] },
  ]);
  const earlier = versionOf(withScenario("0.1"));
  const later = structuredClone(earlier);
  Object.assign(later.plan.scenarios.at(-1), { priorOrigin: "elicited", elicited: ["initial"] });
  expect(versionChanges(earlier, later).flatMap(({ changed }) => changed)).toEqual([
    "In “Light”: Prior's origin: now “Elicited from experts”.",
    expect.stringContaining("In “Light”: Elicited: now"),
  ]);
});

it("names a new order of scenarios, and a first harmonization that decides nothing", () => {
  const later = versionOf(withScenario("0.1"));
  const earlier = structuredClone(later);
  earlier.plan.scenarios.reverse();
  earlier.sources[0].harmonization = null;
  expect(versionChanges(earlier, later).flatMap(({ changed }) => changed)).toEqual([
    "The harmonization of “A” was recorded.",
    "The scenarios were reordered.",
  ]);
});

it("owns up to a difference that it has no words for", () => {
  const discounted = (discount: string) => versionOf({ fields: { method: "power", discount } });
  expect(versionChanges(discounted("0.5"), discounted("0.50000000000001"))).toMatchObject([
    { label: "Other" },
  ]);
});

/** What other settings are tied to, and so cannot change alone. */
const STRUCTURE = /\.(id|method|family|rule|contrast|variance|priorOrigin|sourceIds\.\d+)$/;

/** Copies of plain data, each with one value changed. */
function* nudged(value: unknown, path: string): Generator<[path: string, copy: unknown]> {
  if (typeof value === "number") yield [path, value * 0.9 || 0.1];
  if (typeof value === "boolean") yield [path, !value];
  if (typeof value === "string" && !STRUCTURE.test(path)) yield [path, `${value} more`];
  for (const [key, own] of isTree(value) ? Object.entries(value) : []) {
    for (const [at, copy] of nudged(own, `${path}.${key}`)) {
      yield [at, Object.assign(structuredClone(value), { [key]: copy })];
    }
  }
}

const EVERYTHING = {
  "prior.0.mean": "0",
  "prior.0.sd": "3",
  priorOrigin: "sources",
  thresholds: "1, 2",
  "possible.min": "-50",
  "plausible.max": "20",
  "planned.se": "1",
  "design.effect": "3",
  "design.assurance": "effect",
  "design.truths.count": "1",
  "design.truths.0.name": "Modest",
  "design.truths.0.effect": "1",
  whyBorrow: "A rare disease",
  protocolVersion: "2",
  regulatoryAdvice: "A letter",
  ...editScenario("s", { position: "1", name: "Another", method: "power", discount: "0.123" }),
};

it.each([
  ...Object.keys(METHODS).map((method) => ({ method })),
  { method: "power", robust: "yes" },
  { method: "map", robust: "yes", weightRule: "selfAdapting", "selfAdapting.delta": "1" },
  { method: "commensurate", precisionKind: "mixture" },
])("has words for a change to any one value of a plan: %o", (choice) => {
  const earlier = versionOf({ fields: { ...EVERYTHING, ...choice } });
  const copies = [...nudged(earlier.plan, "plan")];
  const unworded = copies.flatMap(([path, plan]) =>
    versionChanges(earlier, { ...earlier, plan }).some(({ label }) => label !== "Other") ? [] : path,
  );
  expect(copies.map(([path]) => path)).toContain("plan.design.truths.0.effect");
  expect(unworded).toEqual([]);
});

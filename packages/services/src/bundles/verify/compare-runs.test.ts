import { computeVersion } from "@priorwork/domain/runs";
import { compileVersion } from "@priorwork/domain/scenarios";
import { expect, test } from "vitest";
import { compareRuns } from "./compare-runs";

const context = {
  measure: { endpoint: "binary", contrast: "difference", better: "higher", unit: "" },
  sources: [
    [23, 107],
    [19, 51],
    [39, 139],
    [9, 78],
  ].map(([events, n], index) => ({
    id: `source-${index}`,
    name: `Study ${index}`,
    figures: { events, n },
    decision: "borrow",
  })),
};
const { plan } = compileVersion(
  { method: "map", robust: "yes", "planned.n": "10", "design.treatment.n": "20", "design.effect": "0.35" },
  context,
);
const current = { control: { events: 7, n: 20 }, treatment: { events: 22, n: 40 } };
const run = computeVersion(
  { plan: { ...plan, scenarios: plan.scenarios.slice(0, 1) }, context, current },
  () => {},
);

function edited(edit) {
  const copy = JSON.parse(JSON.stringify(run));
  edit(copy);
  return copy;
}
const pathsOf = (stored, again = run) => compareRuns(stored, again).found.map(({ path }) => path);
const byEarlierEngine = (edit) =>
  edited((own) => {
    own.result.engineVersion = "0.0.1";
    edit(own);
  });

/** Keeps every other point. */
function thin(curves) {
  for (const [name, values] of Object.entries(curves))
    if (Array.isArray(values)) curves[name] = values.filter((_, index) => index % 2 === 0);
}
const scale = (values, factor) => values.forEach((value, index) => (values[index] = value * factor));

test.each([
  ["nothing", () => {}],
  [
    "the parameters of its mixture, and their number",
    ({ result: { mixture } }) => {
      for (const { components } of [mixture.prior, mixture.informative]) {
        const [first] = components;
        Object.assign(first, { a: first.a * 1.01, b: first.b * 1.01, weight: first.weight / 2 });
        components.push({ ...first });
      }
    },
  ],
  ["its mixture's ELIR, by a little", ({ result }) => (result.ess.elir *= 1.02)],
  [
    "the points of its curves",
    ({ result, design }) => [result.curves.parameter, design.drift, design.drift.noBorrowing].forEach(thin),
  ],
  ["the seventh digit of an interval's width", ({ result }) => (result.effect.lower += 3e-7)],
  ["the words of a note", ({ design }) => (design.notes[0].reason = "One look, at the end.")],
])("a run agrees that differs in %s", (_, edit) => {
  expect(pathsOf(edited(edit))).toEqual([]);
});

test.each([
  ["result.effect.mean", ({ result }) => (result.effect.mean += 1e-5)],
  ["result.decision.met", ({ result }) => (result.decision.met = !result.decision.met)],
  ["result.mixture", ({ result }) => (result.mixture.prior.components[0].a *= 1.1)],
  ["result.mixture", ({ result }) => (result.mixture.prior.components[0].a = -1)],
  ["result.mixture", ({ result }) => (result.mixture.largestGap = 0.5)],
  ["result.ess.elir", ({ result }) => (result.ess.elir *= 1.1)],
  ["result.ess.moment", ({ result }) => (result.ess.moment *= 1.001)],
  ["results.no-borrowing.ess.elir", ({ results }) => (results["no-borrowing"].ess.elir *= 1.001)],
  ["result.curves.effect.posterior", ({ result }) => scale(result.curves.effect.posterior, 1.001)],
  ["result.curves.borrowed.at", ({ result }) => result.curves.borrowed.at++],
  ["design.drift.worst.at", ({ design: { drift } }) => (drift.worst.at = drift.x[0])],
  ["design.drift.power", ({ design }) => design.drift.power.pop()],
  [
    "result.curves.parameter.posterior",
    ({ result: { curves } }) => {
      thin(curves.parameter);
      scale(curves.parameter.posterior, 0.9);
    },
  ],
  ["result.warnings.conflict", ({ result }) => result.warnings.push({ code: "conflict", message: "" })],
  ["result.noBorrowing", ({ result }) => delete result.noBorrowing],
  ["results.no-borrowing", ({ results }) => delete results["no-borrowing"]],
  ["summary.outcomes.1", ({ summary }) => summary.outcomes.pop()],
])("a change of %s is named, whichever engine is claimed", (path, edit) => {
  expect(pathsOf(edited(edit))).toEqual([path]);
  expect(pathsOf(byEarlierEngine(edit))).toEqual([path]);
});

test("a curve cannot be cut down to the part that suits", () => {
  const cut = edited(({ result: { curves } }) => {
    for (const name of ["x", "posterior", "noBorrowing"]) curves.effect[name] = curves.effect[name].slice(40);
  });
  expect(pathsOf(cut)).toContain("result.curves.effect.posterior");
});

test("nor can a design claim a wider range than was searched", () => {
  expect(pathsOf(edited(({ design }) => design.drift.x.splice(-1, 1, 0.99)))).toContain("design.drift.x");
});

test("a maximum that is reached twice may be placed at either", () => {
  const tied = (at) =>
    edited(({ result: { curves } }) => {
      curves.borrowed = { x: [0, 1, 2, 3], y: [1, 5, 5, 1], mean: 3, maximum: 5, at };
    });
  expect(pathsOf(tied(1), tied(2))).toEqual([]);
});

test("a field or a warning that another engine did not give is named, and one that only it gave differs", () => {
  const edit = ({ result }) => {
    delete result.ess.elirResponseScale;
    result.warnings.push({ code: "withdrawnSince", message: "" });
  };
  const { found, unshared } = compareRuns(byEarlierEngine(edit), run);
  expect([found, [...unshared]]).toEqual([
    [expect.objectContaining({ path: "result.warnings.withdrawnSince" })],
    ["ess.elirResponseScale"],
  ]);
  expect(pathsOf(edited(edit))).toHaveLength(2);
});

test.each([
  ["result.differences", (result) => (result.differences = [{ time: 12 }])],
  ["result.regression", (result) => (result.regression = { converged: false })],
  ["result.warnings.notConverged", ({ warnings }) => warnings.push({ code: "notConverged" })],
  [
    "result.warnings.hazardsNotProportional",
    ({ warnings }) => warnings.push({ code: "hazardsNotProportional" }),
  ],
])("%s cannot be hidden by claiming another engine", (path, give) => {
  const again = edited(({ result }) => give(result));
  expect(
    pathsOf(
      byEarlierEngine(() => {}),
      again,
    ),
  ).toEqual([path]);
});

test("Monte Carlo errors agree with themselves, though the median's is below the lower end's", () => {
  const sampled = () =>
    edited(({ result }) => (result.effect.monteCarloError = { mean: 0.008, median: 0.011, lower: 0.03 }));
  expect(pathsOf(sampled(), sampled())).toEqual([]);
});

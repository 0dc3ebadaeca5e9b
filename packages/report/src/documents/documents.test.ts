import { METHOD_NAMES, suitsHazards } from "@priorwork/stats/schema";
import { describe, expect, test } from "vitest";
import { renderHtml } from "../render/page/standalone";
import { analysisPlan, isDraft, methodsToCopy, resultsReport, withSignatures } from ".";
import { planSnapshot, reportSnapshot, runOf, textOf, versionOf } from "./testing";

const binary = {
  measure: { endpoint: "binary", contrast: "difference", better: "lower", unit: "" },
  history: [{ events: 24, n: 120 }],
  current: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } },
};
const SETTINGS = {
  binary,
  count: {
    measure: { endpoint: "count", contrast: "ratio", better: "lower", unit: "patient-years" },
    history: [{ events: 60, exposure: 200 }],
    current: { control: { events: 30, exposure: 95 }, treatment: { events: 14, exposure: 98 } },
  },
  continuous: {
    measure: { endpoint: "continuous", contrast: "difference", better: "higher", unit: "mmHg" },
    history: [{ mean: 10, sd: 8, n: 80 }],
    current: { control: { mean: 11, sd: 8, n: 30 }, treatment: { mean: 15, sd: 9, n: 60 } },
  },
  effect: {
    measure: { endpoint: "effect", contrast: "difference", better: "higher", unit: "points" },
    history: [{ estimate: 10, se: 0.5 }],
    current: { effect: { estimate: 14, se: 1 } },
  },
};

/** Each with the first author that it must cite. */
const METHODS = {
  ...Object.fromEntries(METHOD_NAMES.map((method) => [method, [{ method }, ""]])),
  given: [{ method: "given", priorOrigin: "elicited" }, ""],
  pooled: [{ method: "pooled" }, "Pocock"],
  power: [{ method: "power" }, "Ibrahim"],
  normalizedPower: [{ method: "normalizedPower" }, "Duan"],
  map: [{ method: "map" }, "Neuenschwander B, Capkun"],
  commensurate: [{ method: "commensurate" }, "Hobbs"],
  gamma: [{ method: "commensurate", precisionKind: "gamma" }, "Hobbs"],
  robust: [{ method: "pooled", robust: "yes" }, "Schmidli"],
  selfAdapting: [{ method: "pooled", robust: "yes", weightRule: "selfAdapting" }, "Yang"],
};

// A rule brings tipping curves, which are slow, so beyond the binary endpoint only some methods have one.
const ruleOnly = (endpoint, method) =>
  endpoint === "binary" || ["none", "power", "robust"].includes(method) ? {} : { "success.count": "0" };

const html = (document) =>
  Buffer.from(renderHtml(document))
    .toString()
    .replace(/<style>.*<\/style>/s, "");
const reportOf = (version, current, changes) =>
  resultsReport(reportSnapshot([{ version, runs: [runOf(version, current)] }], changes));

function expectSound(document) {
  expect(
    html(document).match(/.{0,60}(NaN|undefined|null|Infinity|\[object|>false<).{0,60}/)?.[0],
  ).toBeUndefined();
}

describe.each(Object.entries(SETTINGS))("a %s endpoint", (endpoint, setting) => {
  const suited = Object.entries(METHODS).filter(
    ([, [{ method }]]) => endpoint !== "timeToEvent" || suitsHazards(method),
  );
  test.each(suited)("has a sound plan and report under %s", (method, [fields, author]) => {
    const version = versionOf(setting, { ...fields, ...ruleOnly(endpoint, method) });
    const snapshot = planSnapshot(version);
    const documents = [analysisPlan(snapshot), reportOf(version, setting.current, { prior: snapshot.prior })];
    for (const document of documents) {
      expectSound(document);
      expect(textOf(document)).toContain(author);
    }
    expect(methodsToCopy(version, snapshot.prior)).toContain(author);
  });
});

test("an odds ratio, a control arm alone and outcomes with no events are sound", () => {
  const odds = { ...binary, measure: { ...binary.measure, contrast: "oddsRatio" } };
  const version = versionOf(odds, { method: "power" });
  expect(textOf(analysisPlan(planSnapshot(version)))).toContain("The odds ratio is:");
  const none = { events: 0, n: 20 };
  for (const current of [binary.current, { control: none }, { control: none, treatment: none }])
    expectSound(reportOf(version, current));
});

test("the plan gives the published figures of a mixture's prior, and the report those of its posterior", () => {
  // 0.5 N(10, 0.25) + 0.5 N(10, 100), then an estimate of 14 with variance 1.
  const version = versionOf(SETTINGS.effect, {
    method: "pooled",
    robust: "yes",
    informativeWeight: "0.5",
    "vague.0.mean": "10",
    "vague.0.sd": "10",
    "success.0.bound": "12",
    "success.0.probability": "0.95",
  });
  expect(textOf(analysisPlan(planSnapshot(version)))).toContain("Normal(mean 10, SD 10)");
  const report = textOf(reportOf(version, SETTINGS.effect.current));
  expect(report).toMatch(/treatment effect is 13\.9 points.*is 96\.0%.*Without borrowing.*97\.7%/);
  expect(report).toContain("Posterior probability of the informative part\n1.6%");
});

test("a plan with a design gives its operating characteristics and what is borrowed across outcomes", () => {
  const version = versionOf(binary, {
    method: "power",
    "planned.n": "30",
    "design.treatment.n": "30",
    "design.effect": "-0.1",
  });
  const plan = analysisPlan(planSnapshot(version));
  expectSound(plan);
  for (const words of [
    "Type I error at worst",
    "No borrowing",
    "single final look",
    "amount borrowed is 60.0 participants",
  ])
    expect(textOf(plan)).toContain(words);
  const run = { ...runOf(version, binary.current), design: planSnapshot(version).design };
  expect(textOf(resultsReport(reportSnapshot([{ version, runs: [run] }])))).toMatch(
    /Power \(control .*risk difference −10 percentage points\) is .*at worst \(control .* to .*single final look/,
  );
});

test("a prior's parameters are in proportions, and what it says is in percent like the results", () => {
  const version = versionOf(binary, { method: "power", "initial.0.a": "1", "initial.0.b": "1" });
  const plan = analysisPlan(planSnapshot(version));
  expect(textOf(plan)).toContain("Beta(1, 1)\nproportion\nMedian 50.0%; 95% from 2.5 to 97.5%.");
  // The source's 24 of 120, with its Clopper-Pearson interval.
  expect(html(plan)).toContain("20.0 (13.3 to 28.3)");
});

test("a report's summary gives the bias that would change the conclusion, beside the method's own setting", () => {
  const report = reportOf(versionOf(binary, { method: "commensurate" }), binary.current);
  const [summary] = textOf(report).split("The plan");
  expect(summary).toMatch(/tips at a precision of .*, or at a bias of .* in the history/);
});

test("a single-arm trial has the bias that would change its conclusion, in place of no borrowing", () => {
  const version = versionOf(binary, {
    method: "power",
    "planned.n": "0",
    "design.treatment.n": "40",
    "design.effect": "-0.1",
  });
  const [plan, report] = [
    analysisPlan(planSnapshot(version)),
    reportOf(version, { treatment: { events: 3, n: 92 } }),
  ];
  for (const document of [plan, report]) {
    expectSound(document);
    expect(textOf(document)).not.toContain("Prior for the result without borrowing");
  }
  expect(textOf(plan)).toContain("This trial enrols no controls.");
  expect(textOf(report)).toContain("would no longer be met if the history were biased");
});

test("the team's words appear as written, and stay text", () => {
  const words = "<script>alert(1)</script> & \\frac{a}{b}\nЖ";
  const plan = analysisPlan(
    planSnapshot(
      versionOf(binary, { method: "power", "rationale.discount": words, whyBorrow: "Few patients." }),
    ),
  );
  expect(textOf(plan)).toContain(words);
  expect(textOf(plan)).toContain("Few patients.");
  expect(html(plan)).not.toContain("<script");
});

test("the methods paragraph numbers its references in the order of their mention", () => {
  const version = versionOf(binary, { method: "power", robust: "yes" });
  expect(methodsToCopy(version, planSnapshot(version).prior)).toMatch(
    /power prior.*\[1\].*robust mixture.*\[2\].*\[3\].*\n\n1\. Ibrahim.*\n2\. Schmidli.*\n3\. Neuenschwander B, Weber.*biom\.13252$/,
  );
});

test("a document is a draft unless an approval stands and no objection does", () => {
  const at = "2026-05-01T10:00:00.000Z";
  const by = (signerId, meaning, withdrawn = null) => ({
    signerId,
    name: signerId,
    role: "reviewer",
    at,
    meaning,
    comment: "",
    withdrawn,
  });
  const taken = { at, reason: "I misread it" };
  expect(isDraft([])).toBe(true);
  expect(isDraft([by("a", "approval")])).toBe(false);
  expect(isDraft([by("a", "approval", taken)])).toBe(true);
  expect(isDraft([by("a", "approval"), by("b", "changesRequested")])).toBe(true);
  expect(isDraft([by("a", "changesRequested"), by("a", "approval")])).toBe(false);
  const plan = analysisPlan(planSnapshot(versionOf(binary, { method: "none" })));
  expect(textOf(withSignatures(plan, "hash", [by("a", "approval", taken)]))).toContain(
    "WITHDRAWN on 1 May 2026, 10:00:00 UTC: “I misread it”",
  );
});

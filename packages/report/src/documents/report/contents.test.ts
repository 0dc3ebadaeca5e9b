import { expect, test } from "vitest";
import { resultsReport } from "..";
import { reportSnapshot, runOf, textOf, versionOf } from "../testing";

const setting = {
  measure: { endpoint: "binary", contrast: "difference", better: "lower", unit: "" },
  history: [{ events: 24, n: 120 }],
  current: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } },
};
const START = { method: "power", "initial.0.a": "1", "initial.0.b": "1" };
const SCEPTIC = {
  "scenario.sceptic.position": "1",
  "scenario.sceptic.name": "A sceptic's discount",
  "scenario.sceptic.discount": "0.1",
};

const onCut = (version, current = setting.current) => ({ version, runs: [runOf(version, current)] });
const planned = onCut(versionOf(setting, { ...START, discount: "0.5", ...SCEPTIC }));
const later = onCut({
  ...versionOf(setting, { ...START, discount: "0.9" }, 2, "postHoc"),
  reason: "It looked better",
});
const reportOn = (...snapshot) => resultsReport(reportSnapshot(...snapshot));
const withRun = ({ version, runs: [run] }, changes) => ({ version, runs: [{ ...run, ...changes }] });

test("the primary result stands beside the one without borrowing", () => {
  // Beta(31, 121) and Beta(19, 73) for the control risk.
  expect(textOf(reportOn([planned]))).toMatch(/Control risk \(%\), mean\n20\.4 \(14\.4 to 27\.1\)\n20\.7 /);
});

test("no report is made of the primary fit alone", () => {
  const result = { ...planned.runs[0].result, noBorrowing: undefined };
  expect(reportOn([withRun(planned, { result })])).toMatch(/cannot give the primary fit alone/);
});

test("no report is made without a planned scenario", () => {
  const { summary } = planned.runs[0];
  const outcomes = summary.outcomes.filter(({ id }) => id !== "sceptic");
  expect(reportOn([withRun(planned, { summary: { ...summary, outcomes } }), later])).toMatch(
    /lacks “A sceptic's discount”/,
  );
  expect(reportOn([{ ...planned, runs: [] }, later])).toMatch(
    /plan in force first, and version 1 has no result/,
  );
});

test("a scenario that failed is reported with its reason", () => {
  const { summary } = planned.runs[0];
  const outcomes = summary.outcomes.map((each) =>
    each.id === "sceptic" ? { id: each.id, status: "failed", reason: "Its file is gone." } : each,
  );
  expect(textOf(reportOn([withRun(planned, { summary: { ...summary, outcomes } })]))).toContain(
    "“A sceptic's discount” has no result. Its file is gone.",
  );
});

test("a version that is set apart is identified by its hash too", () => {
  expect(textOf(reportOn([planned, later], { number: 1 }))).toContain(later.version.hash);
});

test("the summary says which post hoc version changes the verdict, and a table says who saved it and why", () => {
  // The plan's z is about 2.2, which passes 97.5% and fails 99.9%.
  const stricter = onCut({
    ...versionOf(setting, { ...START, "success.0.probability": "0.999" }, 3, "postHoc"),
    reason: "A stricter rule",
  });
  const text = textOf(reportOn([planned, later, stricter], { number: 1 }));
  expect(text).toContain("This report gives 2 post hoc versions. The verdict changes in version 3.");
  expect(text).toMatch(/\n3\nPost hoc\nAnalyst, [^\n]+\nA stricter rule\nNot met\*\nNot met\n/);
});

test("a post hoc version's report gives the plan first, with the scenario that it dropped", () => {
  const report = reportOn([planned, later]);
  const titles = report.sections.map(({ title }) => title).filter((title) => title.startsWith("Results"));
  expect(titles).toEqual(["Results of version 1: prespecified", "Results of version 2: post hoc"]);
  const text = textOf(report);
  expect(text).toMatch(/Prespecified \(version 1\)\..*Post hoc \(version 2\)\./s);
  expect(text).toMatch(/A sceptic's discount\n−\d/);
  expect(text).toContain("Discount: from 0.5 to 0.9.");
  expect(text).toContain("It looked better");
  expect(report.stamp).toMatchObject({ version: "2", label: "Post hoc" });
});

test("post hoc work is labelled in every caption, and is never left out of the plan's report", () => {
  const captions = (blocks) =>
    blocks.flatMap((block) => (block.blocks ? captions(block.blocks) : (block.caption ?? [])));
  for (const [number, title] of [
    [2, "Results of version 2: post hoc"],
    [1, "Post hoc and other work"],
  ]) {
    const found = captions(
      reportOn([planned, later], { number }).sections.filter((section) => section.title === title),
    );
    expect(found.length).toBeGreaterThan(0);
    expect(found.filter((caption) => !caption.endsWith("(version 2, post hoc)"))).toEqual([]);
  }
  const labels = { ...later.runs[0].labels, scenarioLabels: {} };
  expect(reportOn([planned, withRun(later, { labels })])).toMatch(/has no label/);
});

test("with no plan in force, nothing is called planned", () => {
  const text = textOf(reportOn([later], { inForce: null }));
  expect(text).toContain("no result here is prespecified");
  expect(text).not.toContain("planned scenarios");
});

test("a plan that cannot use the outcomes is still accounted for, scenario by scenario", () => {
  const text = textOf(reportOn([{ ...planned, runs: [], obstacle: "The target has changed." }, later]));
  expect(text).toMatch(
    /version 1, cannot be run on the latest outcomes\. The target has changed\..*A sceptic's discount/s,
  );
});

test("corrected outcomes keep the first result beside the new", () => {
  const corrected = runOf(planned.version, { ...setting.current, control: { events: 19, n: 90 } }, 2);
  const text = textOf(reportOn([{ ...planned, runs: [corrected, ...planned.runs] }]));
  // Beta(32, 120), and then Beta(31, 121).
  expect(text).toMatch(/mean\n21\.1 .*First result, before the correction.*mean\n20\.4 /s);
  expect(text).toContain("A death was missed");
});

test("previews and sealed looks are counted, and a closed report says so on every page", () => {
  const look = { kind: "look", at: "2026-06-01T08:00:00.000Z", by: "Custodian", sentence: "It was run." };
  const snapshot = reportSnapshot([planned], { tries: 7, timeline: [look, look] });
  const report = resultsReport({ ...snapshot, cut: { ...snapshot.cut, sealed: true } });
  expect(textOf(report)).toMatch(/At least 7 settings.*took 2 looks/s);
  expect(report.stamp.label).toContain("CLOSED");
});

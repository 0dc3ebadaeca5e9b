import { expectedArm } from "@priorwork/domain/scenarios";
import { extractText } from "unpdf";
import mammoth from "mammoth";
import { expect, test } from "vitest";
import { renderHtml } from "../render/page/standalone";
import { renderPdf } from "../render/pdf";
import { renderWord } from "../render/word";
import { analysisPlan, resultsReport } from ".";
import { planSnapshot, reportSnapshot, runOf, textOf, versionOf } from "./testing";

const SETTING = {
  measure: { endpoint: "timeToEvent", contrast: "ratio", better: "lower", unit: "months" },
  history: [expectedArm(120, 24, [0.07]), expectedArm(80, 30, [0.09])],
  current: { control: expectedArm(60, 24, [0.065]), treatment: expectedArm(120, 24, [0.045]) },
};
const CUTS = { "cuts.by": "fixed", "cuts.times": "6", landmarks: "12" };

function documentsOf(fields, current = SETTING.current) {
  const version = versionOf(SETTING, { ...CUTS, ...fields });
  const snapshot = planSnapshot(version);
  const runs = [runOf(version, current)];
  return [
    analysisPlan(snapshot),
    resultsReport(reportSnapshot([{ version, runs }], { prior: snapshot.prior })),
  ];
}

/** No missing figure, and none of another endpoint's words. */
function expectSound(document) {
  const html = Buffer.from(renderHtml(document))
    .toString()
    .replace(/<style>.*<\/style>/s, "");
  expect(html.match(/.{0,60}(NaN|undefined|null|Infinity|\[object|>false<).{0,60}/)?.[0]).toBeUndefined();
  const foreign =
    /.{0,60}(control (risk|rate|mean)|rate ratio|log (rate|odds)|ELIR|Nothing is sampled|[\d.]+ participants, by).{0,60}/;
  expect(textOf(document).match(foreign)?.[0]).toBeUndefined();
}

test.each([
  { method: "none" },
  { method: "given", priorOrigin: "elicited" },
  { method: "pooled", robust: "yes", weightRule: "selfAdapting" },
  { method: "normalizedPower", "cuts.by": "eventQuantiles", "cuts.of": "current", "cuts.intervals": "2" },
  { method: "commensurate", precisionKind: "gamma" },
  { method: "map", "cuts.times": "" },
])("a time to event has a sound plan and report under $method", (fields) => {
  // A rule brings tipping curves, which are slow.
  for (const document of documentsOf({ ...fields, "success.count": "0" })) expectSound(document);
});

test("a single arm, a control arm alone and an arm without events are sound", () => {
  const { control, treatment } = SETTING.current;
  const [, singleArm] = documentsOf({}, { treatment });
  expect(textOf(singleArm)).toContain("biased so that the true control survival at 12 months centred on");
  expectSound(singleArm);
  for (const current of [{ control }, { control, treatment: { times: [9], events: [0], censored: [20] } }])
    expectSound(documentsOf({ "success.count": "0" }, current)[1]);
});

test("the plan states the model, and the report gives its figures in PDF and Word", async () => {
  const [plan, report] = documentsOf({});
  for (const words of [
    "The cut points are fixed at 6 months.",
    "Normal(mean 0, SD 10)",
    "A lower hazard is better",
    "Holford TR",
    "Kaplan EL",
  ])
    expect(textOf(plan)).toContain(words);
  expect(textOf(plan)).not.toMatch(/\de-\d\d/);
  const texts = [
    (await extractText(new Uint8Array(await renderPdf(report)), { mergePages: true })).text,
    (await mammoth.extractRawText({ buffer: Buffer.from(await renderWord(report)) })).value,
  ];
  // The arms' medians are log 2 / 0.065 and log 2 / 0.045.
  const expected = [
    "control 10.7 months; treatment 15.4 months",
    "Monte Carlo error",
    "Proportional hazards",
  ];
  for (const text of texts)
    for (const words of expected) expect(text.replace(/\s/g, "")).toContain(words.replace(/\s/g, ""));
});

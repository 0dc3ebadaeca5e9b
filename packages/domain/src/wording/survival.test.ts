import { fit } from "@priorwork/stats";
import { expect, test } from "vitest";
import { briefingOf } from "../briefing";
import { scenarioAnalysis } from "../scenarios";
import { planOf, TRIALS } from "../scenarios/testing";
import {
  armInWords,
  borrowingFindings,
  effectPriorInWords,
  intervalGrid,
  priorImplications,
  proportionalityInWords,
  survivalGrid,
  sweepScale,
} from ".";

// So many events that the history all but fixes the hazards, at 0.1 and 0.05.
const HISTORY = { cuts: [6], events: [1e6, 1e6], exposure: [1e7, 2e7] };
const { measure } = TRIALS.timeToEvent.context;
const context = { measure, sources: [{ id: "s", name: "Study", figures: HISTORY, decision: "borrow" }] };
const planned = (fields) => ({ plan: planOf({ landmarks: "10", ...fields }, context), context });
const fitted = (fields, current?) =>
  fit(scenarioAnalysis(planned(fields).plan, context, current), { curves: true });
const arm = (...events) => ({ cuts: [6], events, exposure: [300, 300] });

test("an arm is given by its events and its time at risk", () => {
  const table = { times: [2, 5], events: [1, 2], censored: [0, 3] };
  expect(armInWords(table, measure)).toBe("3 events among 6 participants in 27 person-months");
  expect(armInWords(arm(1, 0), measure)).toBe("1 event in 600 person-months");
});

test("a commensurate prior is put as rates of events, and then as survival", () => {
  // exp(±1.96 × 0.25); survival is exp(−0.8), and then that to each power.
  const [sentence] = priorImplications(
    fitted({ method: "commensurate", precision: "16", tolerances: "" }),
    measure,
  );
  expect(sentence).toBe(
    "The prior is 95% sure that, at any one time, this trial's controls have events at 0.61 to 1.63 times the true historical rate. " +
      "For scale, a survival at 10 months of 44.9% would become 61.3% at the lower rate throughout, and 27.1% at the higher.",
  );
  // Φ(4 log 0.5) + Φ(−4 log 1.5) at a hazard of 0.1, and Φ(−4 log 2) at 0.05.
  const withGap = fitted({ method: "commensurate", precision: "16", tolerances: "0.05" });
  expect(priorImplications(withGap, measure)[0]).toContain(
    "The chance of a gap of more than 0.05 events per person-month is 0.3% to 5.5%, depending on the time.",
  );
});

test("the prior for the log hazard ratio is put as hazard ratios", () => {
  expect(effectPriorInWords({ mean: Math.log(0.8), sd: 0.5 })).toBe(
    "Its median is a hazard ratio of 0.800, and its 95% interval is 0.30 to 2.13.",
  );
});

test("the table's figures are those of the hazards", () => {
  // The median is 6 + (log 2 − 0.6) / 0.05, and the area is (1 − e^−0.6) / 0.1 + e^−0.6 (1 − e^−0.2) / 0.05.
  const result = fitted({ method: "pooled" });
  const centres = survivalGrid(result, measure).rows.map(([, cell]) => Number.parseFloat(cell));
  for (const [index, expected] of [7.863, 44.93, 6.502].entries())
    expect(centres[index]).toBeCloseTo(expected, 1);
  expect(intervalGrid(result, measure).rows.map((row) => row.slice(0, 2))).toEqual([
    ["0 to 6", "1000000 / 10000000"],
    ["After 6", "1000000 / 20000000"],
  ]);
});

test("a prior that says nothing gives no far-fetched figure", () => {
  const result = fitted({ method: "none" });
  expect(survivalGrid(result, measure)).toBeUndefined();
  expect(intervalGrid(result, measure).rows.map((row) => row.at(-1))).toEqual([
    "Not determined",
    "Not determined",
  ]);
  expect(priorImplications(result, measure).join(" ")).not.toMatch(/\de[-+]?\d|median time/);
});

test("borrowing is counted in events", () => {
  const findings = borrowingFindings(fitted({ method: "power", discount: "0.00002" }), measure);
  expect(findings.map(({ value }) => value)).toEqual(["40.0 events"]);
});

test("the check of proportional hazards says which way it came out", () => {
  const said = (treatment) => proportionalityInWords(fitted({}, { control: arm(30, 30), treatment }));
  expect(said(arm(20, 20))).toContain("no more than chance");
  expect(said(arm(5, 60))).toContain("appears to change over time");
});

test("a bias multiplies the hazard", () => {
  const { format, gloss } = sweepScale("bias", {
    display: measure,
    centre: 0.25,
    borrowing: { method: "pooled" },
  });
  expect(format(Math.log(1.5))).toBe("+50.0%");
  expect(gloss(Math.LN2)).toBe(
    "the true control survival at the landmark is 50.0% and the history says 25.0%",
  );
});

test("a reviewer sees both versions at the later one's landmark, and how hard the history pulls", () => {
  const { assumed, whatIfs, gist } = briefingOf(
    planned({ method: "pooled" }),
    planned({ method: "power", landmarks: "2" }),
  );
  expect(assumed[0]).toMatchObject({
    term: "Expected control survival at 10 months",
    was: "44.9%",
    now: "44.9%",
  });
  // Controls who do better than the history are dragged down by it, to the treatment's advantage.
  expect(gist.pull.meaning).toContain("at 0.5 times the expected rate");
  const { term, now, alone } = whatIfs.at(-1);
  expect([term, now]).toEqual(["Events at 2 times the expected rate", "44.9%"]);
  // exp(−1.6), to within the rounding of 100 participants.
  expect(Math.abs(Number.parseFloat(alone) - 20.2)).toBeLessThan(1);
});

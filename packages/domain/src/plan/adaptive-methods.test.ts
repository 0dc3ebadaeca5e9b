import { fit } from "@priorwork/stats";
import { toRbest } from "@priorwork/stats/rbest";
import { ENDPOINT_KINDS } from "@priorwork/stats/schema";
import { describe, expect, test } from "vitest";
import { contextOf, planOf, TRIALS } from "../scenarios/testing";
import {
  borrowedAcrossOutcomesInWords,
  mixtureTable,
  pinMixture,
  protocolMixture,
  selfAdaptingInWords,
  settingsImplyInWords,
} from "../wording";
import {
  applyPatch,
  changeUnit,
  compilePlan,
  draftDefaults,
  type DraftFields,
  forProtocol,
  importMixture,
  type PlanContext,
  toAnalysis,
} from ".";
import { meanPriorInWords, scaleWithMedian } from "../methods/map/implications";

const MAP = { method: "map" };
const ADAPTIVE = { method: "pooled", robust: "yes", weightRule: "selfAdapting" };
const { context: binary, current } = TRIALS.binary;

const fitted = (fields: DraftFields, context: PlanContext, data?: typeof current) =>
  fit(toAnalysis(planOf(fields, context), context, data), { curves: true });
const problemsOf = (fields: DraftFields, context = binary) =>
  compilePlan(fields, context).problems?.map(({ field }) => field);

describe("a MAP prior in a draft", () => {
  test.each([
    ["binary", 0, 2, 1],
    // log(130 / 340) = −0.96.
    ["count", -1, 2, 0.5],
    // The pooled variance is (60 × 16 + 140 × 49) / 200 = 39.1.
    ["continuous", 11.4, 6.25, 3.1],
    ["effect", 0, 11, 5.5],
  ] as const)("writes out its defaults for %s", (endpoint, mean, sd, scale) => {
    const { model, rationale } = planOf(MAP, TRIALS[endpoint].context);
    expect(model.borrowing).toEqual({
      method: "map",
      meanPrior: { family: "normal", mean, sd },
      heterogeneityPrior: { family: "halfNormal", scale },
    });
    expect(rationale).toEqual({ heterogeneity: "" });
  });

  test.each(ENDPOINT_KINDS)("cannot hide information in the population mean's prior: %s", (endpoint) => {
    const { context } = TRIALS[endpoint];
    const tight = { ...MAP, "meanPrior.sd": "0.3" };
    expect(problemsOf(tight, context)).toEqual(["meanPrior.elicited"]);
    expect(planOf({ ...tight, "meanPrior.elicited": "yes" }, context).elicited).toEqual(["meanPrior"]);
  });

  test("models the difference from another population", () => {
    const sources = binary.sources.map((source) => ({ ...source, decision: "modelDifference" as const }));
    const ticked = { "source.s1": "yes", "rationale.similarity": "Same disease." };
    expect(problemsOf({ ...ticked, ...MAP }, { ...binary, sources })).toBeUndefined();
    expect(problemsOf({ ...ticked, method: "normalizedPower" }, { ...binary, sources })).toEqual([
      "source.s1",
    ]);
  });

  test("is rescaled with its units, and so is the difference that matters", () => {
    const typed = { "heterogeneityPrior.scale": "4", "meanPrior.sd": "30", "selfAdapting.delta": "5" };
    expect(
      changeUnit({ ...typed, "selfAdapting.priorOdds": "2" }, "percentage points", "proportion"),
    ).toEqual({
      "heterogeneityPrior.scale": "0.04",
      "meanPrior.sd": "0.3",
      "selfAdapting.delta": "0.05",
    });
  });

  test("says what its scale means, and goes backwards", () => {
    // The half-normal's median and 95th percentile are 0.6745 and 1.96 times its scale, the half-Cauchy's median its scale.
    const context = contextOf("effect", { estimate: 0, se: 1 });
    const result = fitted({ ...MAP, "heterogeneityPrior.scale": "2" }, context);
    const sentence = settingsImplyInWords(result, context.measure);
    expect(sentence).toContain("95% of trials at −2.64 to 2.64");
    expect(sentence).toContain("than −7.68 to 7.68");
    expect(scaleWithMedian("halfNormal", 0.67448975)).toBeCloseTo(1, 6);
    expect(scaleWithMedian("halfCauchy", 0.3)).toBeCloseTo(0.3, 6);
    // 1 / (1 + exp(±3.92)).
    expect(meanPriorInWords({ mean: 0, sd: 2 }, binary.measure)).toBe(
      "Median risk 0.500; its 95% interval is 0.019 to 0.981.",
    );
  });

  test("gives no figures for a range that has practically no limit", () => {
    const { context } = TRIALS.count;
    const wide = fitted({ ...MAP, "heterogeneityPrior.family": "halfCauchy" }, context);
    expect(settingsImplyInWords(wide, context.measure)).toContain("has practically no limit");
    expect(meanPriorInWords({ mean: 0, sd: 1000 }, context.measure)).toContain("practically any value");
    // The population mean rounds to 1, which has no log odds.
    const certain = { ...wide, borrowing: { populationMean: { median: 1, lower: 1, upper: 1 } } };
    expect(settingsImplyInWords(certain, binary.measure)).not.toMatch(/NaN|Infinity/);
  });
});

describe("a self-adapting weight", () => {
  test("needs its own reason, and answers at its own field", () => {
    expect(Object.keys(planOf(ADAPTIVE, binary).rationale)).toEqual(["pooling", "selfAdapting"]);
    expect(problemsOf({ ...ADAPTIVE, "selfAdapting.delta": "10" })).toEqual(["selfAdapting.delta"]);
    expect(problemsOf({ ...ADAPTIVE, "selfAdapting.priorOdds": "0" })).toEqual(["selfAdapting.priorOdds"]);
  });

  test("says the weight that it chose", () => {
    // An estimate 1 from the history and 1.5 from the alternative: odds of exp((1.5² − 1²) / 2) = 1.868.
    const context = contextOf("effect", { estimate: 2, se: 1 });
    const fields = { ...ADAPTIVE, "selfAdapting.delta": "2.5" };
    const words = (data?: typeof current) =>
      selfAdaptingInWords(fitted(fields, context, data), context.measure);
    expect(words({ effect: { estimate: 3, se: 1 } })).toContain("it chose 0.651,");
    expect(words()).toContain("starts at 0.50");
  });
});

test("borrowing across outcomes is the history's size, whatever the outcome, for a pooled normal prior", () => {
  const context = contextOf("effect", { estimate: 2, se: 1 });
  const result = fitted({ method: "pooled", referenceSd: "6" }, context);
  expect(borrowedAcrossOutcomesInWords(result, context.measure)).toMatch(
    /^Whatever the outcome, the amount borrowed is 36\.0 participants/,
  );
});

describe("the fitted mixture", () => {
  const robust = { ...MAP, robust: "yes", "rationale.heterogeneity": "Placebo rates vary." };
  const pin = (fields: DraftFields, context: PlanContext) =>
    applyPatch(fields, pinMixture(fitted(fields, context), { fields, ...context }));

  // A time to event has a prior for each interval, and so no one mixture.
  test.each(ENDPOINT_KINDS.filter((kind) => kind !== "timeToEvent"))(
    "is pinned with its sources, and keeps the conclusion: %s",
    (endpoint) => {
      const { context, current: data } = TRIALS[endpoint];
      const pinned = pin(robust, context);
      const plan = planOf(pinned, context);
      expect(plan).toMatchObject({ priorOrigin: "sources", sourceIds: ["s1", "s2"] });
      expect(plan.model.borrowing).toMatchObject({ method: "given", robust: { informativeWeight: 0.8 } });
      expect(plan.rationale.prior).toMatch(/“Study 1” and “Study 2”.*Half-normal.*Placebo rates vary\.$/);
      const [exact, standIn] = [robust, pinned].map(
        (fields) => fitted(fields, context, data).decision.criteria[0].posterior,
      );
      expect(Math.abs(standIn - exact)).toBeLessThan(0.005);
    },
  );

  test("does not outlive a change of its sources unnoticed", () => {
    const pinned = pin(robust, binary);
    const reharmonized = contextOf("binary", { events: 22, n: 120 }, { events: 50, n: 200 });
    expect(problemsOf({ ...pinned, "source.s2": "no" })).toEqual(["prior.fittedTo"]);
    expect(problemsOf(pinned, reharmonized)).toEqual(["prior.fittedTo"]);
    expect(problemsOf({ ...pinned, "prior.fittedTo": "" }, reharmonized)).toBeUndefined();
  });

  test("lists the vague part last, unless its weight waits for the data", () => {
    const lastRow = (fields: DraftFields) =>
      mixtureTable(protocolMixture(fitted(fields, binary))).rows.at(-1);
    expect(lastRow(robust)).toEqual(["Vague 1", 0.2, null, 0.5, 0.5]);
    expect(lastRow({ ...robust, weightRule: "selfAdapting" })[0]).toMatch(/^Fitted/);
  });

  test("prints weights that sum to 1, and leaves the vague part's as stated", () => {
    const components = [1 / 6, 1 / 6, 1 / 6, 0.5].map(
      (weight) => ({ family: "beta", weight, a: 1, b: 1 }) as const,
    );
    const printed = forProtocol({ family: "mixture", components }).components.map(({ weight }) => weight);
    expect(printed).toEqual([0.16666, 0.16667, 0.16667, 0.5]);
  });

  test("keeps the digits of a mean that lies far from zero", () => {
    const part = { family: "normal", weight: 1, mean: 1000000.123456, sd: 0.0123456789 } as const;
    expect(forProtocol({ family: "mixture", components: [part] }).components).toEqual([
      { ...part, mean: 1000000.123456, sd: 0.012346 },
    ]);
  });
});

describe("importing RBesT's JSON", () => {
  const read = (text: string, { context } = TRIALS.count, typed: DraftFields = {}) =>
    importMixture(text, { ...draftDefaults(typed, context), ...typed }, context.measure);
  const GAMMAS = '{"meta": {"class": ["gammaMix", "mix"]}, "comp": [[0.7, 0.3], [20, 2], [50, 4]]}';

  test("replaces whatever was typed, by rate", () => {
    const typed = {
      priorOrigin: "elicited",
      "prior.convention": "scale",
      "prior.parts": "3",
      "prior.2.shape": "x",
    };
    const fields = applyPatch(typed, read(GAMMAS, TRIALS.count, typed).patch);
    expect(planOf(fields, TRIALS.count.context).model.borrowing.prior.components).toEqual([
      { family: "gamma", weight: 0.7, shape: 20, rate: 50 },
      { family: "gamma", weight: 0.3, shape: 2, rate: 4 },
    ]);
  });

  test("still has to say where the prior comes from", () => {
    expect(problemsOf(applyPatch({}, read(GAMMAS).patch), TRIALS.count.context)).toEqual(["priorOrigin"]);
  });

  test("drops the derivation of a pinned mixture, and keeps one that was typed", () => {
    const derivationAfter = (typed) =>
      applyPatch(typed, read(GAMMAS, TRIALS.count, typed).patch)["rationale.prior"];
    const typed = { "rationale.prior": "Fitted to two studies" };
    expect(derivationAfter(typed)).toBe("Fitted to two studies");
    expect(derivationAfter({ ...typed, "prior.fittedTo": "studies 2" })).toBe("");
  });

  test("takes the reference scale only where the draft has none", () => {
    const normal = JSON.stringify(toRbest({ family: "normal", mean: 1, sd: 2 }, 88));
    expect(read(normal, TRIALS.effect).patch.referenceSd).toBe("88");
    expect(read(normal, TRIALS.continuous).patch).not.toHaveProperty("referenceSd");
  });

  test.each([
    ["", "Paste the JSON"],
    ["mixbeta(c(1, 2, 3))", "This is not JSON"],
    ["[]", "write_mix_json"],
    [GAMMAS.replace("gammaMix", "betaMix"), "a beta mixture, and the endpoint needs a gamma one"],
    [GAMMAS.replace("0.3", "0.1"), "weights sum to 1"],
    [" ".repeat(100_000) + GAMMAS, "too long"],
  ])("names the cause of a refusal: %#", (text, cause) => {
    expect(read(text).problem).toContain(cause);
  });
});

import { describe, expect, it } from "vitest";
import { columnOf, type Sketch } from "../compare/testing";
import { viewOf } from "../design";
import { computeVersion } from "../runs";
import { expectedArm } from "../scenarios";
import { TRIALS } from "../scenarios/testing";
import { briefingOf, riskOf, ruleInPlainWords, settingsInWords } from "./index";

function brief(later: Sketch, earlier?: Sketch) {
  const briefing = briefingOf(columnOf(2, later), earlier && columnOf(1, earlier));
  if (typeof briefing === "string") throw new Error(briefing);
  return briefing;
}

const sources = { History: { estimate: 2, se: 1 } };
const BINARY = { endpoint: "binary", better: "lower", unit: "" } as const;

describe("a briefing", () => {
  it("sets each consequence beside the earlier plan's", () => {
    // A flat start and a discount of d give Normal(2, 1 / √d).
    const { assumed } = brief(
      { sources, fields: { discount: "1" } },
      { sources, fields: { discount: "0.25" } },
    );
    expect(assumed.slice(0, 2)).toMatchObject([
      { term: "Expected treatment effect", was: "2.00 points", now: "2.00 points" },
      { was: "−1.92 to 5.92 points", now: "0.040 to 3.96 points" },
    ]);
  });

  it("shows how far a surprising trial would be pulled towards the history", () => {
    const fields = { discount: "1", "planned.se": "1" };
    const { whatIfs } = brief({ sources, fields }, { sources, fields: { ...fields, discount: "0.25" } });
    const figure = (text = "") => Number.parseFloat(text.replace("−", "-"));
    expect(whatIfs).toHaveLength(5);
    for (const { term, was, now, alone } of whatIfs) {
      const observed = figure(term);
      expect(figure(alone)).toBeCloseTo(observed, 1);
      expect(figure(now)).toBeCloseTo((2 + observed) / 2, 1);
      expect(figure(was)).toBeCloseTo((0.25 * 2 + observed) / 1.25, 1);
    }
    // The predictive is Normal(2, √2), whose 95% point is 4.33.
    expect(figure(whatIfs[3]?.term)).toBeCloseTo(4.33, 0);
  });

  it.each([
    [BINARY, { events: 24, n: 120 }, /^\d+\/120$/],
    [{ endpoint: "count", unit: "years" }, { events: 40, exposure: 200 }, /^\d+ events in 200 years$/],
    [{ endpoint: "continuous" }, { mean: 1000.5, sd: 3, n: 50 }, /^[\d.]+ points, SD 3, n = 50$/],
  ] as const)("imagines outcomes of the target's own kind: %o", (target, study, form) => {
    const terms = brief({ target, sources: { study } }).whatIfs.map(({ term }) => term);
    expect(new Set(terms).size).toBe(5);
    for (const term of terms) expect(term).toMatch(form);
  });

  it("gives a robust prior's range without its vague part too", () => {
    expect(brief({ sources, fields: { discount: "1", robust: "yes" } }).assumed[2]).toMatchObject({
      term: "Its likely range, if the history applies",
      now: "0.040 to 3.96 points",
    });
  });

  it("restates a changed precision as the gap that it allows", () => {
    const at = (precision: string) => ({ sources, fields: { method: "commensurate", precision } });
    expect(brief(at("0.25"), at("1")).restated).toEqual([
      {
        was: expect.stringContaining("within 1.96 points"),
        now: expect.stringContaining("within 3.92 points"),
      },
    ]);
    expect(brief(at("1"), at("1")).restated).toEqual([]);
  });

  it("does not pair plans that measure different things", () => {
    const briefing = brief({ target: BINARY, sources: { A: { events: 24, n: 120 } } }, { sources });
    expect(briefing.isPaired).toBe(false);
    expect(new Set(briefing.assumed.map(({ was }) => was))).toEqual(new Set([undefined]));
  });

  it("imagines nothing where nothing is borrowed", () => {
    expect(brief({ sources, fields: { method: "none" } }).whatIfs).toEqual([]);
  });
});

describe("the gist", () => {
  const pooled = (better: "higher" | "lower") =>
    brief({
      target: { ...BINARY, better },
      sources: { A: { events: 24, n: 120 } },
      fields: { method: "pooled", "planned.n": "100" },
    }).gist;

  it("says what is assumed and what it is worth, beside the earlier plan", () => {
    const fields = { discount: "1" };
    expect(brief({ sources, fields }).gist?.assumed).toMatchObject({
      now: "2.00 points",
      meaning: expect.stringMatching(/^From 1 earlier study, .* 95% sure .* 0\.040 to 3\.96 points\.$/),
    });
    expect(brief({ sources, fields }, { sources, fields: { discount: "0.25" } }).gist?.assumed.was).toBe(
      "2.00 points (−1.92 to 5.92 points)",
    );
    // Beta(1, 1) and 120 participants, at each discount.
    const at = (discount: string) => ({
      target: BINARY,
      sources: { A: { events: 24, n: 120 } },
      fields: { discount },
    });
    expect(brief(at("0.25"), at("0.5")).gist?.worth).toMatchObject({
      now: "About 32 participants",
      was: "About 62 participants",
    });
  });

  it.each([
    ["lower", -1],
    ["higher", 1],
  ] as const)("shows the surprise that flatters the treatment when %s is better", (better, side) => {
    const [events = 0, own = 0, alone = 0] = /showed (\d+)\/100.* at ([\d.]+)% rather than ([\d.]+)%/
      .exec(pooled(better)?.pull?.meaning ?? "")!
      .slice(1)
      .map(Number);
    expect(Math.sign(events - 20)).toBe(side);
    // The median of Beta(a, b) is close to (a − ⅓) / (a + b − ⅔).
    expect(own).toBeCloseTo((100 * (25 + events - 1 / 3)) / (222 - 2 / 3), 0);
    expect(alone).toBeCloseTo((100 * (1 + events - 1 / 3)) / (102 - 2 / 3), 0);
  });

  it("weighs a borrowed effect against the planned trial, and takes it to flatter when that finds less", () => {
    // The prior's standard deviation is 2, and the trial's standard error 1.
    const { gist } = brief({ sources, fields: { discount: "0.25", "planned.se": "1" } });
    expect(gist?.worth.now).toBe("About 25% of this trial");
    const found = -Number(/effect of −([\d.]+)/.exec(gist?.pull?.meaning ?? "")?.[1]);
    expect(Number.parseFloat(gist?.pull?.now ?? "")).toBeCloseTo(0.2 * (2 - found), 1);
  });

  it("looks for a robust prior's pull where the history would be surprised", () => {
    const fields = { robust: "yes", informativeWeight: "0.5", "planned.n": "120" };
    const { gist } = brief({ target: BINARY, sources: { A: { events: 240, n: 1200 } }, fields });
    // About 24 ± 4 events are expected, so the surprises lie 1.6 and 2.9 times that below.
    const events = Number(/showed (\d+)/.exec(gist?.pull?.meaning ?? "")?.[1]);
    expect(events).toBeGreaterThan(10);
    expect(events).toBeLessThan(19);
  });

  it("counts a robust effect's prior by its information, which its vague part does not swamp", () => {
    const robust = { robust: "yes", informativeWeight: "0.8", "vague.0.mean": "2", "vague.0.sd": "10" };
    const { gist } = brief({ sources, fields: { discount: "1", "planned.se": "1", ...robust } });
    // The trial's information is 1, and the prior's is the integral of p′² / p.
    const part = (x: number, sd: number) => Math.exp(-0.5 * (x / sd) ** 2) / (sd * Math.sqrt(2 * Math.PI));
    let information = 0;
    for (let x = -80; x < 80; x += 0.01) {
      const [near, wide] = [0.8 * part(x, 1), 0.2 * part(x, 10)];
      information += (0.01 * (x * near + (x * wide) / 100) ** 2) / (near + wide);
    }
    expect(gist?.worth.now).toBe(`About ${Math.round(100 * information)}% of this trial`);
  });

  it.each([
    [BINARY, { events: 24, n: 120 }, "-0.1"],
    [TRIALS.timeToEvent.context.measure, expectedArm(120, 24, [0.07]), "0.6"],
  ] as const)(
    "says that nothing corrects the history in a single-arm design: %o",
    (target, study, effect) => {
      const fields = { "planned.n": "0", "design.treatment.n": "80", "design.effect": effect };
      const { gist, whatIfs } = brief({ target, sources: { study }, fields });
      expect(gist?.pull?.now).toBe("Nothing corrects it");
      expect(whatIfs).toEqual([]);
    },
  );

  it("counts a robust meta-analytic prior in line with its pull, where it has no ELIR", () => {
    const { context } = TRIALS.binary;
    const { gist } = brief({
      target: BINARY,
      sources: Object.fromEntries(context.sources.map(({ id, figures }) => [id, figures])),
      fields: { method: "map", robust: "yes", "planned.n": "160" },
    });
    const [own = 0, alone = 0] = /at ([\d.]+)% rather than ([\d.]+)%/
      .exec(gist?.pull?.meaning ?? "")!
      .slice(1)
      .map(Number);
    // The estimate is about the mean of the history's and the trial's, weighted by their participants.
    const implied = (160 * (own - alone)) / (Number.parseFloat(gist?.assumed.now ?? "") - own);
    const ratio = Number(/[\d.]+/.exec(gist?.worth.now ?? "")?.[0]) / implied;
    expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(1.5));
  });

  it("gives what a robust survival prior is worth if the history applies", () => {
    const study = expectedArm(200, 10, [Math.LN2 / 10]);
    const fields = { method: "pooled", robust: "yes" };
    const { gist } = brief({ target: TRIALS.timeToEvent.context.measure, sources: { study }, fields });
    // Half of 200 have had the event by the median.
    expect(gist?.worth.meaning).toContain("it is worth about 100 events");
  });

  it("gives no count for a model with covariates, and says that its range is unadjusted", () => {
    const { plan, context } = columnOf(1, { target: BINARY, sources: { A: { events: 24, n: 120 } } });
    Object.assign(plan.model, { regression: { covariates: [], target: "marginal" } });
    expect(briefingOf({ plan, context })).toMatchObject({
      gist: {
        assumed: { meaning: expect.stringContaining("before allowing for differences") },
        worth: { now: "Known once it is fitted" },
      },
    });
  });

  it("does not take a plan without a size for one without controls", () => {
    const { gist } = brief({
      target: BINARY,
      sources: { A: { events: 24, n: 120 } },
      fields: { "planned.n": "" },
    });
    expect(gist?.pull?.meaning).toMatch(/^If this trial has no controls/);
  });

  it("is left out where nothing is borrowed", () => {
    expect(brief({ sources, fields: { method: "none" } }).gist).toBeUndefined();
  });
});

it("gives a design's worst chance of a false success, beside the earlier design's", () => {
  const designed = (fields: Sketch["fields"]) => {
    const { plan, context } = columnOf(1, {
      sources,
      fields: { "planned.se": "1", "design.effect": "3", ...fields },
    });
    return viewOf(
      { plan, context, design: plan.design! },
      computeVersion({ plan, context }, () => {}).design,
      true,
    );
  };
  // In full, the history makes the trial succeed from an estimate of 1.96 √2 − 2, which no effect exceeds 22% of the time.
  const risk = riskOf(designed({ discount: "1" }), designed({ method: "none" }));
  expect(risk).toMatchObject({
    now: expect.stringMatching(/^Up to 22(\.0)?%$/),
    was: expect.stringMatching(/^Up to 2\.50*%$/),
  });
  expect(risk?.meaning).toMatch(/^If the treatment makes no difference.* limit for this rule is 2\.5%/);
  // Against a margin, the figure is of a treatment that does work, but too little.
  expect(riskOf(designed({ method: "none", "success.0.bound": "1" }))?.meaning).toMatch(
    /^If the treatment falls just short of what the rule asks \(.*1 points?\)/,
  );
});

it("names the settings of each choice, and no others", () => {
  const version = columnOf(1, {
    sources,
    fields: { discount: "0.3", robust: "yes", informativeWeight: "0.7" },
  });
  expect(settingsInWords(version, "discount")).toBe("Discount: 0.3.");
  expect(settingsInWords(version, "informativeWeight")).toBe("Informative weight: 0.7.");
});

it("states a rule without notation", () => {
  const display = { ...BINARY, contrast: "difference", percent: true } as const;
  expect(ruleInPlainWords([{ below: -0.02, probability: 0.975 }], display)).toBe(
    "The trial succeeds if the analysis ends up more than 97.5% sure that the risk difference is below −2 percentage points.",
  );
});

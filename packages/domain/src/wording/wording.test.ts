import { type AnalysisInput, fit } from "@priorwork/stats";
import { expect, test } from "vitest";
import {
  armInWords,
  axisLabel,
  biasAllowanceInWords,
  borrowedScale,
  borrowingFindings,
  conflictFindings,
  contrastScale,
  type Display,
  formatInterval,
  methodInWords,
  notesInWords,
  priorImplications,
  quantilesInWords,
} from ".";

const points: Display = { endpoint: "effect", contrast: "difference", better: "higher", unit: "points" };
const risk: Display = { endpoint: "binary", contrast: "difference", better: "lower", unit: "" };
const flat = { family: "flat" } as const;
const uniform = { family: "beta", a: 1, b: 1 } as const;

const commensurate = (precision: number, se: number, current?: AnalysisInput["current"]) =>
  fit({
    endpoint: "effect",
    historical: [{ estimate: 8, se }],
    current,
    borrowing: { method: "commensurate", initial: flat, precision, clinicalTolerances: [5] },
  });

test("a precision is stated with what it implies, then with the history's uncertainty", () => {
  const result = commensurate(0.04, 3);
  expect(priorImplications(result, points)).toEqual([
    "95% sure that the new effect is within 9.80 points of the true historical one; 31.7% that it is more than 5 away.",
    "Were the historical effect exactly 8.00 points, the 95% interval would be −1.8 to 17.8 points.",
    "The 95% prior interval for the treatment effect is −3.4 to 19.4 points, with the history's own uncertainty included.",
    "These are assumptions: a tight prior does not prove that the trials are comparable.",
  ]);
  expect(methodInWords(result.model, points)).toContain(
    "precision 0.04 in 1/(points)²: standard deviation 5.00 points, variance 25.0 (points)²",
  );
});

test("a tiny probability does not read as none", () => {
  expect(priorImplications(commensurate(1, 3), points)[0]).toContain("<0.1% that it is more than 5 away");
});

test("both shrinkage weights say what they are conditional on", () => {
  // V = 0.25, precision 2 and SE² = 0.25 give 1/3 and 1/4.
  const findings = borrowingFindings(commensurate(2, 0.5, { effect: { estimate: 9, se: 0.5 } }), points);
  expect(findings.slice(0, 2)).toMatchObject([
    { value: "0.333", caveat: expect.stringContaining("conditional on the true historical value") },
    { value: "0.250", term: "Weight on the historical estimate" },
  ]);
  expect(findings[2]).toMatchObject({
    value: "Not available",
    caveat: expect.stringContaining("one observation"),
  });
});

test("a robust result comes with no borrowing, and its weight is not a share borrowed", () => {
  const result = fit({
    endpoint: "effect",
    historical: [{ estimate: 10, se: 0.5 }],
    current: { effect: { estimate: 14, se: 1 } },
    borrowing: {
      method: "pooled",
      initial: flat,
      robust: { informativeWeight: 0.5, vague: { family: "normal", mean: 10, sd: 10 } },
    },
    success: [{ above: 12, probability: 0.975 }],
  });
  expect(borrowingFindings(result, points)[0]).toMatchObject({
    value: "1.6%",
    caveat: expect.stringContaining("not a percentage"),
  });
  // 4 / √1.25.
  expect(conflictFindings(result).at(-1)).toMatchObject({
    value: expect.stringContaining("z = 3.58"),
    caveat: expect.stringContaining("assumes independent"),
  });
});

test("a single-arm trial speaks of bias instead", () => {
  const result = fit({
    endpoint: "binary",
    historical: [{ events: 24, n: 120 }],
    current: { treatment: { events: 2, n: 90 } },
    borrowing: { method: "pooled", initial: uniform },
    treatmentPrior: uniform,
    success: [{ below: 0, probability: 0.975 }],
  });
  expect(biasAllowanceInWords(result, { ...risk, percent: true })).toMatch(
    /would no longer be met .* centred on [\d.]+%, not 20\.3%\.$/,
  );
});

test("a missing figure is named beside its reason", () => {
  const result = fit({
    endpoint: "count",
    historical: [{ events: 50, exposure: 200 }],
    borrowing: {
      method: "commensurate",
      initial: { family: "gamma", shape: 1, rate: 1 },
      precision: { family: "gamma", shape: 2, scale: 4 },
    },
  });
  const rate: Display = { ...risk, endpoint: "count", unit: "patient-years" };
  expect(notesInWords(result)).toContainEqual(expect.stringMatching(/^Prior, mean.*tails/));
  expect(methodInWords(result.model, rate)).toContain("Gamma(shape 2, scale 4)");
  expect(axisLabel(borrowedScale(rate))).toBe("Control rate (events per patient-year)");
});

test("a gamma shows its quantiles", () => {
  // Exponential with mean 2: 2 ln 2, −2 ln 0.975 and 2 ln 40.
  expect(quantilesInWords({ family: "gamma", shape: 1, scale: 2 }, "")).toBe(
    "Median 1.39; 95% from 0.051 to 7.38.",
  );
});

test.each([
  [0.1437, 0.2712, "0.144 to 0.271"],
  [140.213, 140.287, "140.213 to 140.287"],
  [-0.204, 0.00012, "−0.204 to 0.00012"],
  [0, 12.34, "0 to 12.3"],
])("the interval from %d to %d keeps its width and signs", (lower, upper, text) => {
  expect(formatInterval({ lower, upper })).toBe(text);
});

test("figures and axes are in clinical units", () => {
  expect(armInWords({ events: 24, n: 120 }, risk)).toBe("24/120");
  expect(armInWords({ mean: -10 / 3, sd: 1.234567, n: 9 }, points)).toBe(
    "−3.3333 points, SD 1.234567, n = 9",
  );
  expect(armInWords({ estimate: -2, se: 0.5 }, points)).toBe("−2 points, SE 0.5");
  expect(axisLabel(contrastScale({ ...risk, percent: true }))).toBe("Risk difference (percentage points)");
  expect(contrastScale({ ...risk, contrast: "oddsRatio", percent: true }).factor).toBe(1);
});

test("an interval never rounds to certainty, or onto a ratio of one", () => {
  expect(formatInterval({ lower: 0.976, upper: 0.99993 }, 100)).toBe("97.6 to 99.99");
  expect(formatInterval({ lower: 1.0004, upper: 2.5 })).toBe("1.0004 to 2.50");
  expect(formatInterval({ lower: 0.5, upper: 1 })).toBe("0.50 to 1.00");
});

const inConflict = (precision, robust?) =>
  fit({
    endpoint: "effect",
    historical: [{ estimate: 8, se: 3 }],
    current: { effect: { estimate: 30, se: 2 } },
    borrowing: { method: "commensurate", initial: flat, precision, robust },
  });

test("a prior too wide for figures is said to be so", () => {
  const sentences = priorImplications(inConflict({ family: "gamma", shape: 0.001, rate: 0.001 }), points);
  expect(sentences[0]).toMatch(/^The prior is too wide to be 95% sure/);
  expect(sentences.join(" ")).not.toContain("–");
});

test("what holds only for a robust prior's informative part says so", () => {
  const result = inConflict(1, { informativeWeight: 0.8, vague: { family: "normal", mean: 0, sd: 30 } });
  const weights = borrowingFindings(result, points).filter(({ term }) => /weight on/i.test(term));
  expect(weights.map(({ term }) => term.endsWith("if the informative part holds"))).toEqual([true, true]);
  expect(priorImplications(result, points)[1]).toContain("the informative part's 95% interval");
  expect(result.warnings[0].message).toContain("the prior's informative part gave");
});

test("a self-adapting weight's difference is in the unit that it is shown with", () => {
  const robust = { informativeWeight: { rule: "selfAdapting", delta: 0.1 }, vague: uniform } as const;
  const { model } = fit({
    endpoint: "binary",
    historical: [{ events: 24, n: 120 }],
    borrowing: { method: "pooled", initial: uniform, robust },
  });
  expect(methodInWords(model, { ...risk, percent: true })).toContain("of 10 percentage points matters");
  expect(methodInWords(model, risk)).toContain("of 0.1 matters");
});

// Synthetic work that RBesT is not timed on: other methods and contrasts, and growing sizes.
const uniform = { family: "beta", a: 1, b: 1 };
const robust = { informativeWeight: 0.8, vague: uniform };
const map = {
  method: "map",
  meanPrior: { family: "normal", mean: 0, sd: 2 },
  heterogeneityPrior: { family: "halfNormal", scale: 1 },
};

const studies = (count: number) =>
  Array.from({ length: count }, (_, index) => {
    const n = 30 + ((index * 67) % 270);
    return { events: Math.round(n * (0.25 + 0.07 * Math.sin(index * 2.4))), n };
  });

const design = (n: number, borrowing: object, changes = {}) => ({
  endpoint: "binary",
  historical: studies(8),
  borrowing,
  treatmentPrior: uniform,
  design: { control: { n }, treatment: { n } },
  success: [{ above: 0, probability: 0.975 }],
  truths: Array.from({ length: 99 }, (_, index) => ({
    control: (index + 1) / 100,
    treatment: (index + 1) / 100,
  })),
  ...changes,
});

const power = { method: "power", discount: 0.2, initial: uniform, robust };
const commensurate = {
  method: "commensurate",
  precision: { family: "gamma", shape: 1, rate: 0.1 },
  initial: uniform,
};
const selfAdapting = {
  ...power,
  robust: { ...robust, informativeWeight: { rule: "selfAdapting", delta: 0.1 } },
};
const curves = { drift: { effect: 0.15 }, truths: [] };
const solve = {
  sampleSize: { power: 0.9, truth: { control: 0.25, effect: 0.15 } },
  bound: { typeOneError: 0.05 },
  borrowing: { typeOneError: 0.05, vary: "informativeWeight" },
};

export const OTHER_WORK: { name: string; content: object; copies?: number; flags?: string[] }[] = [
  ...[12, 50, 200].map((count) => ({
    name: `MAP, ${count} studies`,
    content: { endpoint: "binary", historical: studies(count), borrowing: map },
  })),
  ...[100, 1000, 10_000].map((n) => ({ name: `design, ${n} an arm`, content: design(n, power) })),
  {
    name: "design, odds ratio",
    content: design(200, power, { contrast: "oddsRatio", success: [{ above: 1, probability: 0.975 }] }),
  },
  { name: "design, margin", content: design(200, power, { success: [{ above: -0.1, probability: 0.975 }] }) },
  { name: "design, self-adapting weight", content: design(200, selfAdapting) },
  { name: "design, robust MAP", content: design(200, { ...map, robust }) },
  { name: "design, gamma precision", content: design(200, commensurate) },
  {
    name: "design, normalized power",
    content: design(200, { method: "normalizedPower", initial: uniform, discountPrior: uniform }),
  },
  { name: "robust MAP with curves", content: design(200, { ...map, robust }, curves), flags: ["--curves"] },
  {
    name: "robust MAP with estimation",
    content: design(200, { ...map, robust }, curves),
    flags: ["--estimation"],
    copies: 4,
  },
  { name: "robust MAP with three solvers", content: design(200, { ...map, robust }, { solve }), copies: 4 },
];

import type { Chart } from "./charts";

const GRID = Array.from({ length: 201 }, (_, index) => index / 5 - 20);
const bell = (mean: number, sd: number) =>
  GRID.map((x) => Math.exp(-0.5 * ((x - mean) / sd) ** 2) / (2.5066 * sd));
export const around = (centre: number, reach: number) => ({ lower: centre - reach, upper: centre + reach });
export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const WEIGHTS = times(21, (step) => step / 20);

export const CHARTS: Chart[] = [
  {
    kind: "curves",
    xAxis: { label: "Difference θ (percentage points)" },
    yLabel: "Density",
    x: GRID,
    curves: [
      { series: "prior", label: "Prior", y: bell(0, 6) },
      { series: "data", label: "Current data", y: bell(7, 4) },
      { series: "posterior", label: "Posterior", y: bell(5, 3), filled: true },
    ],
    markers: [{ at: 0, label: "Rule: 0" }],
  },
  {
    kind: "curves",
    xAxis: { label: "Drift (percentage points)" },
    yLabel: "Type I error (%)",
    x: GRID,
    curves: [
      { series: "posterior", label: "With borrowing", y: bell(9, 5).map((y) => 1.5 + 70 * y) },
      { series: "noBorrowing", label: "No borrowing", y: GRID.map(() => 2.4) },
    ],
    levels: [{ at: 5, label: "Limit: 5%" }],
    shading: { spans: [{ from: -6, to: 6 }], label: "Plausible" },
  },
  {
    kind: "intervals",
    axis: { label: "Response rate (%)" },
    rows: [
      { series: "prior", label: "Prior", centre: 25, ...around(25, 14) },
      { series: "posterior", label: "Posterior", centre: 28, ...around(28, 7) },
    ],
  },
  {
    kind: "sources",
    axisLabel: "Response rate (%)",
    level: 0.95,
    rows: ["서울대학교 병원", "בית חולים", "Київ", "A <b> & C"].map((name, index) => ({
      name,
      standing: index < 3 ? "Borrowed from" : "Excluded",
      usable: index < 3,
      before: index === 0 ? { figures: "30/110", interval: { estimate: 27, ...around(27, 8) } } : null,
      after: { figures: `${20 + index}/100`, interval: { estimate: 20 + index, ...around(20 + index, 8) } },
    })),
  },
  {
    kind: "scenarios",
    axis: { label: "Difference (percentage points)" },
    heading: "Median (95% interval)",
    thresholds: [0],
    rows: ["Primary", "Half the weight", "A wider vague part"].map((name, index) => ({
      id: name,
      name,
      status: "done",
      plot: { centre: 8 - index, ...around(8 - index, 6.5) },
      estimate: `${8 - index}.0`,
      interval: `${1.5 - index} to ${14.5 - index}`,
      probabilities: [],
      met: index < 2,
      changesDecision: index === 2,
      borrowed: "",
      conflict: "",
      inConflict: false,
    })),
  },
  {
    kind: "tipping",
    rule: [{ above: 0, probability: 0.975 }],
    context: {
      display: { endpoint: "binary", contrast: "difference", better: "higher", unit: "" },
      centre: null,
      borrowing: { method: "power", initial: { family: "beta", a: 1, b: 1 }, discount: 0.5 },
    },
    curve: {
      vary: "discount",
      from: 0,
      to: 1,
      value: 0.5,
      logScale: false,
      whole: false,
      values: WEIGHTS,
      probabilities: [WEIGHTS.map((weight) => 0.96 + 0.03 * Math.sqrt(weight))],
      crossings: [[0.25]],
      tips: [{ value: 0.25, metAbove: true }],
      metAtStart: false,
    },
  },
  {
    kind: "flow",
    stages: [
      {
        title: "In the file",
        rows: 412,
        figures: { events: 98, n: 412 },
        removed: [],
        assumed: [],
        isSharp: false,
      },
      {
        title: "1. Restrict: AGE",
        rows: 380,
        figures: { events: 91, n: 380 },
        removed: ["Under 18: 32"],
        assumed: [],
        isSharp: false,
      },
    ],
  },
];

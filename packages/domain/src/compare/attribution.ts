import { type Criterion, type Figure, formatProbability } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import { axisLabel, capitalize, claimInWords, inList, sampleSizeUnit } from "../wording";
import type { Gauge, Reading } from "./reading";
import type { Cause, Step, Waterfall } from "./waterfall";

export const CAUSE_LABELS: Record<Cause, string> = {
  current: "Current data",
  sources: "Sources",
  harmonization: "Harmonization",
  prior: "Prior",
  rule: "Rule and settings",
  engine: "Engine version",
};

const SUBJECTS: Record<Cause, string> = {
  current: "the current data",
  sources: "the choice of sources",
  harmonization: "harmonization",
  prior: "the choice of prior",
  rule: "the rule and settings",
  engine: "the engine's version",
};

const labelOf = ({ causes }: Step) =>
  capitalize(causes.map((cause) => CAUSE_LABELS[cause].toLowerCase()).join(" + "));
const subjectOf = ({ causes }: Step) =>
  inList(causes.map((cause) => SUBJECTS[cause])) + (causes.length > 1 ? " together" : "");

export type Bar = {
  label: string;
  subject: string;
  changed: boolean;
  from: number;
  to: number;
  text: string;
};

/** One figure's way through a waterfall, in the unit of its axis. */
export type Track = {
  title: string;
  axis: string;
  /** The figure and the unit of its changes, for a sentence. */
  name: string;
  unit: string;
  start: { value: number; text: string };
  bars: Bar[];
  end: { value: number; text: string };
  /** What the later rule demands. */
  bound?: number;
  /** The least that its axis spans, so that a change which does not matter does not look large. */
  span: number;
  /** The index of the bar that moved the figure most, or -1 if none did. */
  largest: number;
};

type Figured = Pick<Track, "title" | "axis" | "name" | "unit" | "bound" | "span"> & {
  figureOf: (reading: Reading) => Figure | undefined;
  /** For a probability: what each end's rule demands. */
  bounds?: [number, number];
};

const MOST_DECIMALS = 10;
const fixed = (value: number, decimals: number) =>
  value
    .toFixed(decimals)
    .replace(/^-(?=.*[1-9])/, "−")
    .replace("-", "");
const decimalsFor = (size: number, digits: number) =>
  size > 0 ? digits - 1 - Math.floor(Math.log10(size)) : 0;

function trackOf({ start, steps }: Waterfall, { figureOf, bounds, ...wording }: Figured): Track[] {
  const levels = [start, ...steps.map(({ reading }) => reading)].flatMap(
    (reading) => figureOf(reading) ?? [],
  );
  if (levels.length <= steps.length) return [];
  const [first = 0, last = 0] = [levels[0], levels.at(-1)];
  const needed = Math.max(
    decimalsFor(Math.max(Math.max(...levels) - Math.min(...levels), wording.span), 2),
    decimalsFor(Math.max(...levels.map(Math.abs), wording.span), 3),
  );
  const decimals = bounds ? 1 : Math.min(Math.max(needed, 0), MOST_DECIMALS);
  const bars = steps.map((step, index): Bar => {
    const [from = 0, to = 0] = levels.slice(index);
    // Differences of rounded levels, so that the figures on show add up as well.
    const shown = Math.abs(Number(to.toFixed(decimals)) - Number(from.toFixed(decimals)));
    const size =
      shown > 0
        ? `${to > from ? "+" : "−"}${fixed(shown, decimals)}`
        : `under ${fixed(10 ** -decimals, decimals)}`;
    const text = step.changed ? (to === from ? "0" : size) : "Unchanged";
    return { label: labelOf(step), subject: subjectOf(step), changed: step.changed, from, to, text };
  });
  const endOf = (value: number, bound?: number) => ({
    value,
    text: bounds ? formatProbability(value / 100, bound) : fixed(value, decimals),
  });
  const sizes = bars.map(({ from, to }) => Math.abs(to - from));
  const largest = sizes.findIndex((size) => size > 0 && size === Math.max(...sizes));
  return [{ ...wording, start: endOf(first, bounds?.[0]), bars, end: endOf(last, bounds?.[1]), largest }];
}

function probabilityOf(was: Criterion, now: Criterion, index: number, measure: Measure): Figured {
  const [before, after] = [was, now].map((criterion) => `P(${claimInWords(criterion, measure)})`);
  return {
    title: `Change in ${before === after ? after : `the rule's probability, from ${before} to ${after}`}`,
    axis: "Posterior probability (%)",
    name: index === 0 ? "the rule's probability" : `the probability of criterion ${index + 1}`,
    unit: "percentage points",
    span: 2,
    bound: 100 * now.probability,
    bounds: [was.probability, now.probability],
    figureOf: ({ probabilities }) => (probabilities[index] === undefined ? null : 100 * probabilities[index]),
  };
}

/** The figures that exist at every step: the estimate, then each probability, or a prior's sample size. */
export function tracksOf(
  waterfall: Waterfall,
  gauge: Gauge,
  measure: Measure,
  rules: [Criterion[], Criterion[]],
): Track[] {
  const { quantity, statistic, scale, sizeBy } = gauge;
  const { lower, upper, sampleSize: size } = waterfall.start;
  const stage = quantity === "prior" ? "prior" : "posterior";
  const counted = sampleSizeUnit(measure);
  const figures: Figured[] = [
    {
      title: `Change in the ${quantity === "prior" ? "prior for the " : ""}${scale.name}`,
      axis: `${axisLabel(scale)}, ${stage} ${statistic}`,
      name: quantity === "prior" ? `the prior's ${statistic}` : `the ${scale.name}`,
      unit: scale.unit === "proportion" ? "" : scale.unit === "%" ? "percentage points" : scale.unit,
      span: ((upper ?? 0) - (lower ?? 0)) / 10,
      figureOf: ({ centre }) => centre,
    },
    {
      title: "Change in the prior's effective sample size",
      axis: `Effective sample size, by ${sizeBy} (${counted})`,
      name: "the effective sample size",
      span: (size ?? 0) / 10,
      unit: counted,
      figureOf: ({ sampleSize }) => sampleSize,
    },
    ...rules[1].flatMap((now, index) =>
      rules[0][index] ? probabilityOf(rules[0][index], now, index, measure) : [],
    ),
  ];
  return figures.flatMap((figured) => trackOf(waterfall, figured));
}

function moversInWords({ steps }: Waterfall, tracks: Track[], isPrior: boolean): string {
  const moved = isPrior ? "figures" : "result";
  const changed = steps.filter((step) => step.changed);
  if (changed.length === 0) return `No input of this ${isPrior ? "prior" : "result"} changed.`;
  const moves = tracks.flatMap(({ bars, largest, name, unit }) => {
    const bar = bars[largest];
    return bar ? { subject: bar.subject, name, size: `${bar.text} ${unit}`.trim() } : [];
  });
  const [first] = moves;
  if (!first) {
    const outcome = tracks.length > 0 ? `the ${moved} did not move` : "there are no figures to compare";
    return `${capitalize(inList(changed.map(subjectOf)))} changed, but ${outcome}.`;
  }
  if (moves.every(({ subject }) => subject === first.subject)) {
    const sizes = inList(moves.map(({ name, size }) => `${name} by ${size}`));
    return `${capitalize(first.subject)} moved the ${moved} most: ${sizes}.`;
  }
  const each = moves.map(({ subject, name, size }) => `${subject} moved ${name} most, by ${size}`);
  return `${capitalize(each.join("; "))}.`;
}

/** Names the input that moved the result most, and a rule that turned the decision by itself. */
export function verdictOf(waterfall: Waterfall, tracks: Track[], { quantity }: Gauge): string {
  const { steps } = waterfall;
  const atRule = steps.findIndex(({ causes }) => causes[0] === "rule");
  const [before, after] = [steps[atRule - 1]?.reading.met, steps[atRule]?.reading.met];
  const ruleDecided = before !== undefined && after === !before;
  return (
    moversInWords(waterfall, tracks, quantity === "prior") +
    (ruleDecided
      ? ` Under the earlier rule and settings, the later result would ${before ? "succeed" : "fail"}.`
      : "")
  );
}

/** Says plainly which combinations could not be fitted, and what follows for the bars. */
export const gapsInWords = ({ gaps, steps }: Waterfall): string[] =>
  gaps.map(({ cause, reason }) => {
    const shared = steps.find(({ causes }) => causes.includes(cause))?.causes ?? [];
    return (
      `The step after changing ${SUBJECTS[cause]} cannot be fitted. ${reason} ` +
      `So ${inList(shared.map((each) => SUBJECTS[each]))} share one bar.`
    );
  });

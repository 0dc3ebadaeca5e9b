import { chiSquaredAbove } from "../../distributions/gamma";
import { binary } from "../../endpoints/binary";
import { formatProbability } from "../../format";
import { solveIncreasing } from "../../numerics/solve";
import { logistic, sum } from "../../numerics/special";
import { confidenceInterval } from "../../report/confidence-interval";
import type { Remarks } from "../../report/remarks";
import type { Split, Trial } from "../trial";
import type { Warning } from "../../result";
import type { Proportionality } from "../types";

const PATH = "proportionalHazards";
const SURPRISING = 0.05;

/** Twice the log likelihood that the splits lose by sharing one hazard ratio. */
function deviance(splits: Split[]): number {
  const treated = sum(splits.map(({ events }) => events));
  const all = sum(splits.map(({ n }) => n));
  if (treated === 0 || treated === all) return 0;
  const spread = Math.sqrt((treated * (all - treated)) / all);
  const excess = (beta: number) =>
    Math.asinh((sum(splits.map(({ n, offset }) => n * logistic(beta + offset))) - treated) / spread);
  const beta = solveIncreasing(excess, { centre: 0, scale: 1 / spread }, 1e-8);
  const loss = ({ events, n, offset, likelihood }: Split) =>
    (events === 0 || events === n ? 0 : likelihood.logAt(Math.log(events / (n - events)))) -
    likelihood.logAt(beta + offset);
  return Math.max(2 * sum(splits.map(loss)), 0);
}

export function proportionality(
  { splits, intervals }: Trial,
  level: number,
  remarks: Remarks,
): Proportionality {
  const ratios = intervals.map((_, index) => {
    const split = splits.find(({ interval }) => interval === index);
    const path = `${PATH}.intervals.${index}`;
    if (!split) {
      remarks.note(path, "The interval has no events, or an arm has no exposure in it.");
      return null;
    }
    const shares = confidenceInterval(binary, { events: split.events, n: split.n }, level);
    const ratio = (name: keyof typeof shares) =>
      remarks.figure(
        `${path}.${name}`,
        shares[name] < 1
          ? Math.exp(binary.link.toLink(shares[name]) - split.offset)
          : { reason: "The control arm has no events in the interval, so nothing bounds the ratio above." },
      );
    return { estimate: ratio("estimate"), lower: ratio("lower"), upper: ratio("upper") };
  });
  const degrees = Math.max(splits.length - 1, 0);
  if (degrees === 0) {
    const reason = "The test needs two intervals with events and with exposure in both arms.";
    for (const name of ["statistic", "p"]) remarks.note(`${PATH}.${name}`, reason);
    return { statistic: null, degrees, p: null, intervals: ratios };
  }
  const statistic = deviance(splits);
  const p = chiSquaredAbove(statistic, degrees);
  return { statistic, degrees, p, intervals: ratios };
}

export function* proportionalityWarnings({ p }: Pick<Proportionality, "p">): Generator<Warning> {
  if (p === null || p >= SURPRISING) return;
  const message =
    "One hazard ratio may not describe this trial: under proportional hazards, the intervals' ratios differ this " +
    `much with a probability of ${formatProbability(p, SURPRISING)}, below ${formatProbability(SURPRISING)}. ` +
    "Look for a delayed or waning effect. The fitted medians, survival and restricted means assume one ratio too.";
  yield { code: "hazardsNotProportional", message };
}

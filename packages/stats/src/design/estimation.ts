import { gapOf } from "../contrasts/contrast";
import type { Distribution } from "../distributions/distribution";
import { momentsOf } from "../distributions/moments";
import { valueOf } from "../distributions/quantity";
import { clamp } from "../numerics/special";
import type { Remarks } from "../report/remarks";
import type { ArmSize } from "../schema/types";
import { type Reach, regionOf } from "./region";
import { outcomeSpan, samplingOf } from "./sampling";
import { controlPosterior, treatmentPosterior, type Trial } from "./trial";
import { type Assumption, jointReach } from "./truths";
import type { Estimation, Span } from "./types";

const NO_MEAN = "Some outcomes leave a posterior with no mean, because its tails are too heavy.";
const NO_WIDTH = "Some outcomes, such as no events, leave an interval too wide to average.";

const MOST_STEPS = 1500;
/** A value that the interval holds less often than this adds nothing to its mean width. */
const SELDOM = 1e-6;

/** The posterior mean's own mean and variance, and the mean of the posterior variance. NaN where there is none. */
type Behaviour = { mean: number; variance: number; spread: number };

/** What is judged is a difference in this quantity, or the one parameter itself. */
const quantityOf = ({ treatment, contrast, endpoint }: Trial) =>
  treatment ? contrast.quantity : endpoint.link.response;

function armBehaviour(
  trial: Trial,
  size: ArmSize | undefined,
  reach: Span,
  posteriorAt: (outcome: number) => Distribution,
): (theta: number) => Behaviour {
  const momentsAt = (outcome: number) => {
    const { mean, variance } = momentsOf(posteriorAt(outcome), quantityOf(trial));
    return {
      mean: typeof mean === "number" ? mean : NaN,
      spread: typeof variance === "number" ? variance : 0,
    };
  };
  if (!size) {
    const fixed = { ...momentsAt(0), variance: 0 };
    return () => fixed;
  }
  const sampling = samplingOf(trial.endpoint, size, reach);
  const rule = sampling.rule();
  const known: ReturnType<typeof momentsAt>[] = [];
  const at = (position: number) => (known[position] ??= momentsAt(rule.points[position]!));
  return (theta) => {
    sampling.assume(theta);
    // Measured from the truth, so that the rule's last digits do not scale with the units.
    const truth = valueOf(quantityOf(trial), theta);
    const mean = truth + sampling.average(rule, (position) => at(position).mean - truth);
    return {
      mean,
      variance: sampling.average(rule, (position) => (at(position).mean - mean) ** 2),
      spread: sampling.average(rule, (position) => at(position).spread),
    };
  };
}

/** How the posterior mean of what the rule judges behaves, at a point truth within the reach. */
export function estimator(trial: Trial, reach: Reach): (truth: Assumption) => Behaviour & { truth: number } {
  const quantity = quantityOf(trial);
  const controlAt = armBehaviour(trial, trial.control, reach.control, (y) => controlPosterior(trial, y));
  const treatmentAt =
    trial.treatment &&
    armBehaviour(trial, trial.treatment, reach.treatment, (y) => treatmentPosterior(trial, y));
  return ({ reach: { control, treatment } }) => {
    const own = { ...controlAt(control.from), truth: valueOf(quantity, control.from) };
    const other = treatmentAt?.(treatment.from);
    if (!other) return own;
    return {
      truth: valueOf(quantity, treatment.from) - own.truth,
      mean: other.mean - own.mean,
      variance: other.variance + own.variance,
      spread: other.spread + own.spread,
    };
  };
}

export const squaredError = ({ mean, variance, truth }: Behaviour & { truth: number }): number =>
  variance + (mean - truth) ** 2;

/** One below the rule's accuracy is none. */
const biasOf = ({ mean, variance, truth }: Behaviour & { truth: number }) =>
  Math.abs(mean - truth) < 1e-8 * Math.sqrt(variance) ? 0 : mean - truth;

/** The chance that the interval holds a value: neither tail beyond it is smaller than the interval leaves out. */
function holding(trial: Trial, level: number, reach: Reach, value: number) {
  const threshold = trial.treatment && trial.contrast.isRatio ? Math.exp(value) : value;
  const probability = (1 - level) / 2;
  const criteria = [
    { above: threshold, probability },
    { below: threshold, probability },
  ];
  return regionOf(trial, criteria, reach);
}

/** How finely values are tried. With events the chance moves in steps, which are larger the fewer the outcomes. */
function stepsPerSd({ endpoint, control, treatment }: Trial, reach: Reach): number {
  if (!endpoint.discrete) return 2;
  const outcomes = (size: ArmSize | undefined, own: Span) => {
    const { from, to } = size ? outcomeSpan(endpoint, size, own) : { from: 0, to: 0 };
    return to - from + 1;
  };
  return clamp(
    500 / Math.sqrt(outcomes(control, reach.control) * outcomes(treatment, reach.treatment)),
    4,
    50,
  );
}

/** An interval's mean width is the integral, over all values, of the chance that it holds them (Pratt, 1961). */
function meanWidths(
  trial: Trial,
  level: number,
  truths: Assumption[],
  behaviours: Behaviour[],
  onProgress: (fraction: number) => void,
): number[] {
  const reach = jointReach(truths);
  const known = behaviours.filter(({ mean }) => Number.isFinite(mean));
  const sds = known.map(({ variance, spread }) =>
    Math.sqrt(Math.min(variance || spread, spread || variance)),
  );
  const sd = sds.toSorted((a, b) => a - b)[sds.length >> 2];
  if (!sd) return truths.map(() => NaN);
  const margin = ({ variance, spread }: Behaviour) => 2 * Math.min(Math.sqrt(variance + spread), 4 * sd);
  const from = Math.min(...known.map((own) => own.mean - margin(own)));
  const to = Math.max(...known.map((own) => own.mean + margin(own)));
  // A sinh coordinate, nearly even across the estimates and growing geometrically in the tails.
  const [centre, half] = [(from + to) / 2, to - from];
  const step = Math.max(sd / stepsPerSd(trial, reach) / half, 2 / MOST_STEPS);
  const expected = Math.min(2 / step, MOST_STEPS);

  const widths = truths.map(() => 0);
  let done = 0;
  for (const direction of [-1, 1]) {
    let chances = [1];
    for (let u = (direction * step) / 2, taken = 0; ; u += direction * step, taken++) {
      const value = centre + half * Math.sinh(u);
      if ((value < from || value > to) && Math.max(...chances) < SELDOM) break;
      if (taken === MOST_STEPS || Math.abs(u) > 4) {
        for (const [index, chance] of chances.entries()) if (chance >= SELDOM) widths[index] = NaN;
        break;
      }
      const region = holding(trial, level, reach, value);
      chances = truths.map((truth) => truth.chance(region));
      for (const [index, chance] of chances.entries()) widths[index]! += chance * half * Math.cosh(u) * step;
      onProgress(Math.min(++done / expected, 0.99));
    }
  }
  return widths;
}

/** At point truths. In a trial with a treatment arm they share one true `effect`. */
export function estimationAt(
  trial: Trial,
  level: number,
  { truths, effect }: { truths: Assumption[]; effect: number },
  { path, remarks, onProgress }: { path: string; remarks: Remarks; onProgress: (fraction: number) => void },
): Estimation {
  const reach = jointReach(truths);
  const behaviours = truths.map(estimator(trial, reach));
  const shared = trial.treatment && holding(trial, level, reach, gapOf(trial.contrast, effect));
  const figures = (name: keyof Estimation, values: number[], reason: string) => {
    if (!values.every(Number.isFinite)) remarks.note(`${path}.${name}`, reason);
    return values.map((value) => (Number.isFinite(value) ? value : null));
  };
  return {
    bias: figures("bias", behaviours.map(biasOf), NO_MEAN),
    meanSquaredError: figures("meanSquaredError", behaviours.map(squaredError), NO_MEAN),
    coverage: truths.map((truth, index) =>
      truth.chance(shared ?? holding(trial, level, truth.reach, behaviours[index]!.truth)),
    ),
    width: figures("width", meanWidths(trial, level, truths, behaviours, onProgress), NO_WIDTH),
  };
}

import { FLAT, quantile } from "../distributions/distribution";
import { valueOf } from "../distributions/quantity";
import { crossings } from "../numerics/crossings";
import { clamp } from "../numerics/special";
import { Refusal } from "../schema/refusal";
import type { ArmSize, Criterion } from "../schema/types";
import { checkReach, type Region, regionOf } from "./region";
import { outcomeSpread } from "./sampling";
import { amountOf } from "./sizes";
import type { Trial } from "./trial";
import { assume, type Assumption, jointReach } from "./truths";
import type { Design, DriftCurves, Span } from "./types";

/** The default span reaches this many standard deviations of the history and the data together. */
const SPREAD = 4;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const evenly = ({ from, to }: Span, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));

const responseAt = ({ endpoint }: Trial, theta: number) => valueOf(endpoint.link.response, theta);

/** The standard error of one arm's estimate on the response scale, as if it had at least one event of each kind. */
function standardError({ endpoint }: Trial, size: ArmSize, response: number): number {
  const { sd } = outcomeSpread(endpoint, size, endpoint.link.toLink(response));
  return endpoint.discrete ? Math.max(sd, 1) / amountOf(size) : sd;
}

/** The median and spread of the prior's informative part, on the response scale. */
export function historyOf(design: Design, trial: Trial): { centre: number; sd: number } | undefined {
  const { informative } = trial;
  if (informative === FLAT || design.borrowing.method === "none") return undefined;
  const at = (probability: number) => responseAt(trial, quantile(informative, probability));
  return { centre: at(0.5), sd: (at(0.75) - at(0.25)) / 1.349 };
}

/** The true control values that leave the treatment arm a possible value under each of these effects. */
export function possibleSpan(design: Design, trial: Trial, effects: number[]): Span {
  const [from, to] = [responseAt(trial, -Infinity), responseAt(trial, Infinity)];
  if (!trial.treatment || design.contrast === "oddsRatio") return { from, to };
  if (design.contrast === "ratio") return { from, to: to / Math.max(...effects, 1) };
  return { from: from - Math.min(...effects, 0), to: to - Math.max(...effects, 0) };
}

/** A span as given, with a missing end put where drift stops mattering, and cut to the possible values. */
export function spanOf(
  design: Design,
  trial: Trial,
  given: Partial<Span>,
  effects: number[],
  path: string,
): Span {
  const history = historyOf(design, trial);
  const stated = design.truths.map(({ control, effect }) =>
    trial.treatment ? control : (control ?? effect),
  );
  const anchors = [
    ...(history ? [history.centre] : stated.filter((value) => typeof value === "number")),
    ...(trial.treatment ? [] : effects),
  ];
  if (anchors.length === 0) anchors.push(given.from ?? given.to ?? responseAt(trial, 0));
  const reach = (anchor: number) =>
    SPREAD * Math.hypot(history?.sd ?? 0, standardError(trial, (trial.control ?? trial.treatment)!, anchor));
  const possible = possibleSpan(design, trial, effects);
  const from = Math.max(given.from ?? Math.min(...anchors.map((at) => at - reach(at))), possible.from);
  const to = Math.min(given.to ?? Math.max(...anchors.map((at) => at + reach(at))), possible.to);
  if (from < to) return { from, to };
  const message =
    "Must span some true control values at which each effect leaves the treatment arm a possible value.";
  throw new Refusal([{ path, message }]);
}

/** The true state at a point of the axis: the control's value with an effect, or the judged parameter's own value. */
export const assumeAt = (trial: Trial, x: number, effect: number): Assumption =>
  assume(trial, trial.treatment ? { control: x, effect } : { control: x });

/** A rule's probability of success anywhere along a span. */
export class DriftProfile {
  readonly region: Region;

  constructor(
    private readonly trial: Trial,
    criteria: Criterion[],
    private readonly span: Span,
    private readonly nulls: number[],
    path: string,
    effect?: number,
  ) {
    const ends = trial.treatment ? [span.from, span.to] : [span.from, span.to, ...nulls];
    const effects = effect === undefined ? nulls : [...nulls, effect];
    const reach = jointReach(ends.flatMap((x) => effects.map((each) => assumeAt(trial, x, each))));
    checkReach(trial, reach, path);
    this.region = regionOf(trial, criteria, reach);
  }

  chance(x: number, effect: number): number {
    return assumeAt(this.trial, x, effect).chance(this.region);
  }

  typeOneError(x: number): number {
    return Math.max(...this.nulls.map((effect) => this.chance(x, effect)));
  }

  /** Searches a grid a third of a standard error apart, then around its highest point. */
  worst(): DriftCurves["worst"] {
    const { trial, span } = this;
    const errorAt = (at: number) => ({ at, typeOneError: this.typeOneError(at) });
    const higher = (a: DriftCurves["worst"], b: DriftCurves["worst"]) =>
      b.typeOneError > a.typeOneError ? b : a;
    if (!trial.treatment) return this.nulls.map(errorAt).reduce(higher);
    const finest = Math.min(
      ...[trial.control ?? [], trial.treatment]
        .flat()
        .flatMap((size) => [span.from, span.to].map((x) => standardError(trial, size, x))),
    );
    const count = clamp(Math.ceil((3 * (span.to - span.from)) / finest), 25, 2000);
    let best = evenly(span, count).map(errorAt).reduce(higher);
    for (let step = (span.to - span.from) / count, round = 0; round < 12; round++) {
      step *= GOLDEN;
      const beside = [best.at - step, best.at + step].map((x) => errorAt(clamp(x, span.from, span.to)));
      best = beside.reduce(higher, best);
    }
    return best;
  }
}

/** The parts of the points' span in which a smooth function is positive. */
export function spansWherePositive(f: (x: number) => number, points: number[]): Span[] {
  const ends = [...(f(points[0]!) > 0 ? [points[0]!] : []), ...crossings(f, points), points.at(-1)!];
  return ends.flatMap((to, index) => (index % 2 === 1 ? [{ from: ends[index - 1]!, to }] : []));
}

import { formatProbability } from "../format";
import { sum } from "../numerics/special";
import { exceeds } from "../report/inference";
import { Refusal } from "../schema/refusal";
import type { Borrowing, Criterion } from "../schema/types";
import { ENGINE_VERSION } from "../version";
import { evenly } from "./drift";
import { dialFor, searchBorrowing, searchBound } from "./error-control";
import { nominalLevel, nullEffects } from "./nulls";
import { type OnProgress, stages } from "./progress";
import { compareSizes, searchSize } from "./sample-size";
import type { Batch, Outcomes, Simulator } from "./simulator";
import { amountOf, DESIGN_LIMITS } from "./sizes";
import type {
  Averages,
  Design,
  DesignOptions,
  DesignResult,
  DriftCurves,
  ErrorLimit,
  Questions,
  Sizes,
  Span,
  Truth,
} from "./types";

const BATCH_TRIALS = 250;
const DRIFT_POINTS = 7;
/** A size is found to about this share of the stated one, which is within its Monte Carlo error. */
const SIZE_STEP = 0.02;
const BORROWING_SEARCH = { scan: 5, halvings: 4 };

export type SimulationOptions = DesignOptions & {
  /** Runs batches anywhere and in any order, and returns their outcomes in the order given. */
  runBatches?: (batches: Batch[]) => Outcomes[];
};

type Series = "own" | "alone";
type Kind = Omit<Batch, "first" | "count" | "truth">;

const totalOf = ({ control, treatment }: Sizes) =>
  sum([control, treatment].map((size) => (size ? amountOf(size) : 0)));

function averageOf(samples: number[][]): Averages {
  const mean = samples.map((values) => sum(values) / values.length);
  const monteCarloError = samples.map(
    (values, index) => Math.sqrt(sum(values.map((value) => (value - mean[index]!) ** 2))) / values.length,
  );
  return { mean, monteCarloError };
}

class Simulation {
  readonly stated: Kind;
  private readonly known = new Map<string, Outcomes>();

  constructor(
    readonly design: Design,
    readonly simulator: Simulator,
    private readonly runBatches?: SimulationOptions["runBatches"],
  ) {
    const { design: sizes, conduct, borrowing } = design;
    this.stated = {
      sizes,
      conduct,
      borrowing,
      compares: sizes.control !== undefined && amountOf(sizes.control) > 0,
    };
  }

  /** All the trials at each truth. Every truth has the same random numbers, so differences have little noise. */
  outcomes(truths: Truth[], kind = this.stated, onProgress?: OnProgress): Outcomes[] {
    const { trials } = this.design.simulation!;
    return truths.map((truth, index) => {
      const key = JSON.stringify([kind, truth]);
      const known = this.known.get(key);
      if (known) return known;
      const batches = Array.from({ length: Math.ceil(trials / BATCH_TRIALS) }, (_, batch) => {
        const first = batch * BATCH_TRIALS;
        return { ...kind, truth, first, count: Math.min(BATCH_TRIALS, trials - first) };
      });
      const parts =
        this.runBatches?.(batches) ??
        batches.map((batch) => {
          onProgress?.((index + batch.first / trials) / truths.length);
          return this.simulator.run(batch);
        });
      const joined = (name: keyof Outcomes) => parts.flatMap((part) => part[name]);
      const all = {
        own: joined("own"),
        alone: joined("alone"),
        events: joined("events"),
        duration: joined("duration"),
      };
      this.known.set(key, all);
      return all;
    });
  }

  verdicts(outcomes: Outcomes[], series: Series = "own", rule = this.design.success): number[][] {
    const bound = Math.max(...rule.map(({ probability }) => probability));
    return outcomes.map((each) => each[series].map((strength) => Number(exceeds(strength, bound))));
  }

  chances(outcomes: Outcomes[], series?: Series, rule?: Criterion[]): number[] {
    return averageOf(this.verdicts(outcomes, series, rule)).mean;
  }

  /** Even control values, with the history's in place of the inner one that is nearest to it. */
  pointsOf({ from, to }: Partial<Span>, path: string): number[] {
    if (from === undefined || to === undefined)
      throw new Refusal([
        { path, message: "Must give from and to: a simulation covers only a stated span." },
      ]);
    const points = evenly({ from, to }, DRIFT_POINTS);
    const { history = from } = this.simulator;
    if (history <= from || history >= to) return points;
    const nearest = Math.round(((history - from) / (to - from)) * (DRIFT_POINTS - 1));
    return points.with(Math.min(Math.max(nearest, 1), DRIFT_POINTS - 2), history);
  }

  /** The type I error at each control value, under any rule that differs from the design's only in its main bound. */
  errors(points: number[], kind?: Kind, onProgress?: OnProgress) {
    const nulls = nullEffects(this.design.success);
    const truths = points.flatMap((control) => nulls.map((effect) => ({ control, effect })));
    const outcomes = this.outcomes(truths, kind, onProgress);
    return (series?: Series, rule?: Criterion[]) => {
      const chances = this.chances(outcomes, series, rule);
      return points.map((_, point) =>
        Math.max(...chances.slice(point * nulls.length, (point + 1) * nulls.length)),
      );
    };
  }
}

function driftOf(simulation: Simulation, onProgress: OnProgress): DriftCurves {
  const { design, simulator, stated } = simulation;
  const { effect, ...span } = design.drift ?? {};
  const x = simulation.pointsOf(span, "drift");
  const begin = stages(2, onProgress);
  const errors = simulation.errors(x, stated, begin());
  const powered =
    effect === undefined
      ? undefined
      : simulation.outcomes(
          x.map((control) => ({ control, effect })),
          stated,
          begin(),
        );
  function trace(series: Series) {
    const typeOneError = errors(series);
    const highest = Math.max(...typeOneError);
    return {
      typeOneError,
      noDrift: typeOneError[x.indexOf(simulator.history ?? NaN)],
      power: powered && simulation.chances(powered, series),
      worst: { typeOneError: highest, at: x[typeOneError.indexOf(highest)]! },
    };
  }
  return {
    axis: "control",
    x,
    history: simulator.history,
    nullEffect: nullEffects(design.success)[0]!,
    effect,
    nominal: nominalLevel(design.success),
    ...trace("own"),
    noBorrowing: stated.compares ? trace("alone") : undefined,
  };
}

function solveSize(
  simulation: Simulation,
  question: NonNullable<Questions["sampleSize"]>,
  onProgress: OnProgress,
) {
  const { stated } = simulation;
  const { conduct } = stated;
  // An analysis at a number of events keeps that number's share of the participants.
  const eventsAt = (sizes: Sizes) =>
    conduct?.events && Math.max(Math.round((conduct.events * totalOf(sizes)) / totalOf(stated.sizes)), 1);
  const search = (series: Series) => (onward: OnProgress) => {
    const found = searchSize(stated.sizes, question, onward, {
      step: SIZE_STEP,
      following: 0,
      allows: (sizes) => totalOf(sizes) <= Math.min(20 * totalOf(stated.sizes), DESIGN_LIMITS.participants),
      power(sizes) {
        const borrowing = series === "own" ? stated.borrowing : undefined;
        const kind = {
          sizes,
          conduct: conduct && { ...conduct, events: eventsAt(sizes) },
          borrowing,
          compares: !borrowing,
        };
        return simulation.chances(simulation.outcomes([question.truth], kind), series)[0]!;
      },
    });
    return "reason" in found ? found : { ...found, events: eventsAt(found.design) };
  };
  return compareSizes(search("own"), stated.compares ? search("alone") : undefined, onProgress);
}

function solveBound(simulation: Simulation, limit: ErrorLimit, onProgress: OnProgress) {
  const { design, stated } = simulation;
  const errors = simulation.errors(simulation.pointsOf(limit, "solve.bound"), stated, onProgress);
  return searchBound(design.success, limit, () => {}, {
    worstError: (rule) => Math.max(...errors("own", rule)),
    success: (rule) => simulation.chances(simulation.outcomes(design.truths), "own", rule),
  });
}

function solveBorrowing(
  simulation: Simulation,
  question: NonNullable<Questions["borrowing"]>,
  onProgress: OnProgress,
) {
  const { design, simulator, stated } = simulation;
  const points = simulation.pointsOf(question, "solve.borrowing");
  const dial = dialFor(design.borrowing, question.vary, () => simulator.variance);
  return searchBorrowing(design.borrowing, dial, question, onProgress, {
    ...BORROWING_SEARCH,
    under(borrowing: Borrowing, borrowsNothing) {
      const kind = { ...stated, borrowing, compares: false };
      return {
        typeOneError: borrowsNothing && !stated.compares ? 1 : Math.max(...simulation.errors(points, kind)()),
        success: () => simulation.chances(simulation.outcomes(design.truths, kind)),
      };
    },
  });
}

function notesOf({ design, simulator, stated }: Simulation, errors: number[]): DesignResult["notes"] {
  const { trials, seed } = design.simulation!;
  const points = (chance: number) => (100 * Math.sqrt((chance * (1 - chance)) / trials)).toPrecision(2);
  const reasons = [
    "These figures cover a single final look.",
    `Each rests on ${trials} simulated trials, with seed ${seed}. Its Monte Carlo standard error is ${points(0.025)} ` +
      `percentage points at 2.5%, and ${points(0.8)} at 80%.`,
    ...simulator.notes,
  ];
  const unanimous =
    "Where every simulated trial had the same verdict, the true probability can still be " +
    `${formatProbability(1 - 0.05 ** (1 / trials))} away, with 95% confidence.`;
  const alone = "With a wholly external control there is no trial without borrowing.";
  return [
    ...reasons.map((reason) => ({ path: "success", reason })),
    ...errors.flatMap((error, truth) =>
      error === 0 ? [{ path: `success.${truth}`, reason: unanimous }] : [],
    ),
    ...(stated.compares ? [] : [{ path: "noBorrowing", reason: alone }]),
  ];
}

/** A valid design's operating characteristics, by seeded simulation. */
export function simulateDesign(
  design: Design,
  simulator: Simulator,
  options: SimulationOptions,
): DesignResult {
  const { solve, truths } = design;
  const simulation = new Simulation(design, simulator, options.runBatches);
  const hasCurves = options.curves === true && design.drift !== undefined;
  const begin = stages(Object.keys(solve ?? {}).length + 1, options.onProgress);
  const onProgress = begin();
  const drift = hasCurves ? driftOf(simulation, onProgress) : undefined;
  const outcomes = simulation.outcomes(truths, simulation.stated, hasCurves ? undefined : onProgress);
  const verdicts = simulation.verdicts(outcomes);
  const own = averageOf(verdicts);
  const without = simulation.stated.compares ? simulation.verdicts(outcomes, "alone") : undefined;
  const alone = without && averageOf(without);
  const measured = (name: "events" | "duration") =>
    design.conduct && averageOf(outcomes.map((each) => each[name]));
  return {
    engineVersion: ENGINE_VERSION,
    success: own.mean,
    noBorrowing: alone && { prior: simulator.comparison, success: alone.mean },
    simulation: {
      ...design.simulation!,
      monteCarloError: own.monteCarloError,
      noBorrowingError: alone?.monteCarloError,
      gain:
        without &&
        averageOf(verdicts.map((each, truth) => each.map((met, trial) => met - without[truth]![trial]!))),
      events: measured("events"),
      duration: measured("duration"),
    },
    drift,
    solved: solve && {
      sampleSize: solve.sampleSize && solveSize(simulation, solve.sampleSize, begin()),
      bound: solve.bound && solveBound(simulation, solve.bound, begin()),
      borrowing: solve.borrowing && solveBorrowing(simulation, solve.borrowing, begin()),
    },
    notes: notesOf(simulation, own.monteCarloError),
  };
}

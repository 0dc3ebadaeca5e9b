import { sum } from "../numerics/special";
import { exceeds } from "../report/inference";
import { Refusal } from "../schema/refusal";
import type { Criterion } from "../schema/types";
import { evenly } from "./drift";
import { mainCriteria, nullEffects } from "./nulls";
import type { OnProgress } from "./progress";
import type { Batch, Outcomes, Simulator } from "./simulator";
import { amountOf } from "./sizes";
import type { Averages, Design, DesignOptions, Span, Truth } from "./types";

const BATCH_TRIALS = 250;
const DRIFT_POINTS = 7;

export type SimulationOptions = DesignOptions & {
  /** Runs batches anywhere and in any order, and returns their outcomes in the order given. */
  runBatches?: (batches: Batch[]) => Outcomes[];
};

export type Series = "own" | "alone";
type Kind = Omit<Batch, "first" | "count" | "truth">;

export function averageOf(samples: number[][]): Averages {
  const mean = samples.map((values) => sum(values) / values.length);
  const monteCarloError = samples.map(
    (values, index) => Math.sqrt(sum(values.map((value) => (value - mean[index]!) ** 2))) / values.length,
  );
  return { mean, monteCarloError };
}

/** A design's simulated trials, each kind of them run once. */
export class Simulation {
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
    // A search can take the main bound below a lesser criterion's, so the design says which is the main one.
    const bound = rule[mainCriteria(this.design.success)[0]!]!.probability;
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

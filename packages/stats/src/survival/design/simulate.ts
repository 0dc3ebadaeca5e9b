import { count } from "../../endpoints/count";
import { formatProbability } from "../../format";
import { Random } from "../../numerics/random";
import { sum } from "../../numerics/special";
import { decide } from "../../report/inference";
import { onResponseScale } from "../../report/variable";
import type { PriorSpec } from "../../schema/types";
import { ENGINE_VERSION } from "../../version";
import { type ControlPrior, controlPrior, JointPosterior, priorWithoutBorrowing } from "../posterior";
import { statedBaseline } from "../priors/baseline";
import { Trial } from "../trial";
import { parseSurvivalDesign } from "./schema";
import { trialSimulator } from "./trials";
import type { Averages, Chunk, SurvivalDesign, SurvivalDesignResult, Tally } from "./types";

const CHUNK_TRIALS = 250;

/** The work of a design, in the order in which `combineChunks` takes its results. */
export const chunksOf = ({ truths, simulation: { trials } }: SurvivalDesign): Chunk[] =>
  truths.flatMap((_, truth) =>
    Array.from({ length: Math.ceil(trials / CHUNK_TRIALS) }, (_chunk, index) => ({
      truth,
      index,
      trials: Math.min(CHUNK_TRIALS, trials - index * CHUNK_TRIALS),
    })),
  );

function comparisonPrior(whole: SurvivalDesign): PriorSpec | undefined {
  const { control, accrual, followUp } = whole.design;
  return control?.n ? priorWithoutBorrowing(whole, [control.n * (accrual + followUp)]) : undefined;
}

/** Simulates and fits a chunk's trials. It builds its own priors, so not even their caches link it to other chunks. */
export function runChunk(design: SurvivalDesign, { truth, index, trials }: Chunk): Tally {
  const prior = controlPrior(design.borrowing, design);
  const comparison = comparisonPrior(design);
  const alone = comparison && { informative: statedBaseline(comparison, design) };
  const simulate = trialSimulator(design, design.truths[truth]!);
  const random = new Random([design.simulation.seed, index]);
  const tally = {
    successes: 0,
    withoutBorrowing: 0,
    both: 0,
    events: 0,
    squaredEvents: 0,
    duration: 0,
    squaredDuration: 0,
  };
  for (let done = 0; done < trials; done++) {
    const { duration, ...arms } = simulate(random);
    const trial = new Trial(design.cuts.length + 1, arms, design.effectPrior);
    const succeedsUnder = (each: ControlPrior) => {
      const { effect } = new JointPosterior(each, trial, arms.control);
      return Number(decide(onResponseScale(effect, count.link), design.success).met);
    };
    const own = succeedsUnder(prior);
    const other = alone ? succeedsUnder(alone) : 0;
    const events = sum(trial.intervals.map((interval) => interval.events));
    tally.successes += own;
    tally.withoutBorrowing += other;
    tally.both += own * other;
    tally.events += events;
    tally.squaredEvents += events ** 2;
    tally.duration += duration;
    tally.squaredDuration += duration ** 2;
  }
  return tally;
}

/** Rounding leaves a constant with a variance of about this share of its square. */
const ROUNDING = 1e-12;

/** `tallies` follow `chunksOf`, and are added in that order. */
export function combineChunks(design: SurvivalDesign, tallies: Tally[]): SurvivalDesignResult {
  const { truths, simulation } = design;
  const { trials } = simulation;
  const perTruth = tallies.length / truths.length;
  function averages(total: (tally: Tally) => number, squares = total): Averages {
    const meanOf = (field: typeof total, truth: number) =>
      sum(tallies.slice(truth * perTruth, (truth + 1) * perTruth).map(field)) / trials;
    const mean = truths.map((_, truth) => meanOf(total, truth));
    const monteCarloError = mean.map((value, truth) => {
      const variance = meanOf(squares, truth) - value ** 2;
      return variance > ROUNDING * value ** 2 ? Math.sqrt(variance / trials) : 0;
    });
    return { mean, monteCarloError };
  }
  const chance = (field: "successes" | "withoutBorrowing") => {
    const { mean, monteCarloError } = averages((tally) => tally[field]);
    return { success: mean, monteCarloError };
  };
  const own = chance("successes");
  const prior = comparisonPrior(design);
  const noBorrowing = prior && {
    prior,
    ...chance("withoutBorrowing"),
    gain: averages(
      ({ successes, withoutBorrowing }) => successes - withoutBorrowing,
      ({ successes, withoutBorrowing, both }) => successes + withoutBorrowing - 2 * both,
    ),
  };
  const reason =
    "Every simulated trial had the same verdict, so the Monte Carlo error is 0. The true probability can still be " +
    `${formatProbability(1 - 0.05 ** (1 / trials))} away, with 95% confidence.`;
  const unanimous = (path: string, errors: number[] = []) =>
    errors.flatMap((error, truth) => (error === 0 ? [{ path: `${path}.${truth}`, reason }] : []));
  return {
    engineVersion: ENGINE_VERSION,
    simulation,
    ...own,
    noBorrowing,
    events: averages(
      (tally) => tally.events,
      (tally) => tally.squaredEvents,
    ),
    duration: averages(
      (tally) => tally.duration,
      (tally) => tally.squaredDuration,
    ),
    notes: [
      ...unanimous("success", own.monteCarloError),
      ...unanimous("noBorrowing.success", noBorrowing?.monteCarloError),
    ],
  };
}

/** A design's operating characteristics, on this thread. */
export function simulateSurvivalDesign(input: unknown): SurvivalDesignResult {
  const design = parseSurvivalDesign(input);
  return combineChunks(
    design,
    chunksOf(design).map((chunk) => runChunk(design, chunk)),
  );
}

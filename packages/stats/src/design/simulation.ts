import { formatProbability } from "../format";
import { ENGINE_VERSION } from "../version";
import { nominalLevel, nullEffects } from "./nulls";
import { type OnProgress, stages } from "./progress";
import { solveBorrowing, solveBound, solveSize } from "./simulated-solvers";
import { averageOf, type Series, Simulation, type SimulationOptions } from "./simulated-trials";
import type { Simulator } from "./simulator";
import type { Design, DesignResult, DriftCurves } from "./types";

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

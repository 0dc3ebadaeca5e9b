import { sum } from "../numerics/special";
import type { Borrowing } from "../schema/types";
import { dialFor, searchBorrowing, searchBound } from "./error-control";
import type { OnProgress } from "./progress";
import { compareSizes, searchSize } from "./sample-size";
import type { Series, Simulation } from "./simulated-trials";
import { amountOf, DESIGN_LIMITS } from "./sizes";
import type { ErrorLimit, Questions, Sizes } from "./types";

/** A size is found to about this share of the stated one, which is within its Monte Carlo error. */
const SIZE_STEP = 0.02;
const BORROWING_SEARCH = { scan: 5, halvings: 4 };

const totalOf = ({ control, treatment }: Sizes) =>
  sum([control, treatment].map((size) => (size ? amountOf(size) : 0)));

export function solveSize(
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

export function solveBound(simulation: Simulation, limit: ErrorLimit, onProgress: OnProgress) {
  const { design, stated } = simulation;
  const errors = simulation.errors(simulation.pointsOf(limit, "solve.bound"), stated, onProgress);
  return searchBound(design.success, limit, () => {}, {
    worstError: (rule) => Math.max(...errors("own", rule)),
    success: (rule) => simulation.chances(simulation.outcomes(design.truths), "own", rule),
  });
}

export function solveBorrowing(
  simulation: Simulation,
  question: NonNullable<Questions["borrowing"]>,
  onProgress: OnProgress,
) {
  const { design, simulator, stated } = simulation;
  const points = simulation.pointsOf(question, "solve.borrowing");
  const dial = dialFor(design.borrowing, question.vary, () => simulator.variance);
  return searchBorrowing(design.borrowing, dial, question, onProgress, {
    ...BORROWING_SEARCH,
    under(borrowing: Borrowing, isLeast) {
      const kind = { ...stated, borrowing, compares: false };
      return {
        typeOneError: isLeast && !stated.compares ? 1 : Math.max(...simulation.errors(points, kind)()),
        success: () => simulation.chances(simulation.outcomes(design.truths, kind)),
      };
    },
  });
}

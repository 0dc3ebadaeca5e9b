import { partnerOf } from "../contrasts/branches";
import { gapOf } from "../contrasts/contrast";
import { type Distribution, only, update } from "../distributions/distribution";
import { boundOf, exceeds } from "../report/inference";
import type { Criterion } from "../schema/types";
import { controlPriors, observeControl } from "./control-parts";
import { firstTrue } from "./first-true";
import { latticeFor } from "./lattice";
import { TailTable } from "./tail-table";
import { controlPosterior, judged, observe, type Trial } from "./trial";
import type { Span } from "./types";

/** The posterior probability that a contrast of two arms with events is above a value, for many outcomes. */
interface CountPosteriors {
  /** Returns false where this outcome's posterior reaches beyond the nodes. */
  observeControl(events: number): boolean;
  above(treatmentEvents: number): number;
}

/** The posterior probability of each part of the treatment's prior. */
function treatmentShares({ endpoint, treatment, treatmentPrior }: Trial): (events: number) => number[] {
  const prior = treatmentPrior as Distribution;
  const whole = [1];
  if (prior.length === 1) return () => whole;
  const known: number[][] = [];
  const sharesAt = (events: number) => {
    const { likelihood } = observe(endpoint, treatment!, events);
    const { logEvidence } = update(prior, likelihood);
    return prior.map(({ logWeight, component }) =>
      Math.exp(logWeight + update(only(component), likelihood).logEvidence - logEvidence),
    );
  };
  return (events) => (known[events] ??= sharesAt(events));
}

function countPosteriors(trial: Trial, value: number, control: Span, mostEvents: number): CountPosteriors {
  const partner = partnerOf(trial.contrast, gapOf(trial.contrast, value));
  const priors = controlPriors(trial);
  const lattices = priors.flatMap(
    (prior) => latticeFor(trial, prior as Distribution, control, partner) ?? [],
  );
  const tables = lattices.map((lattice) =>
    (trial.treatmentPrior as Distribution).map(
      ({ component }) => new TailTable(trial, component, lattice, partner, mostEvents),
    ),
  );
  const sharesAt = treatmentShares(trial);
  let controlShares: Float64Array;
  return {
    observeControl(events) {
      if (lattices.length < priors.length) return false;
      controlShares = observeControl(trial, lattices, events);
      return lattices.every(({ isWhole }) => isWhole);
    },
    above(events) {
      const shares = sharesAt(events);
      let sum = 0;
      for (let part = 0; part < tables.length; part++) {
        for (let own = 0; own < shares.length; own++)
          sum += controlShares[part]! * shares[own]! * tables[part]![own]!.above(events);
      }
      return sum;
    },
  };
}

/**
 * For each number of control events, the first number of treatment events at which a criterion's verdict has turned:
 * to met for "above", to unmet for "below". The shared nodes settle nearly every verdict. One that is too close for
 * them is left to the adaptive integration of a fit, so that a design and a fit never disagree.
 */
export function countBoundary(
  trial: Trial,
  criterion: Criterion,
  control: Span,
  treatment: Span,
): Float64Array {
  const [value, side] = boundOf(criterion);
  const bound = criterion.probability;
  const tooClose = 2e-8 + 2e-5 * bound * (1 - bound);
  const posteriors = countPosteriors(trial, value, control, treatment.to);

  let events = control.from;
  let isOnNodes = false;
  let exact: Distribution | undefined;
  const hasTurned = (treated: number) => {
    let probability = NaN;
    if (isOnNodes) probability = side === "above" ? posteriors.above(treated) : 1 - posteriors.above(treated);
    if (!(Math.abs(probability - bound) > tooClose))
      probability = judged(trial, (exact ??= controlPosterior(trial, events)), treated).tail(value, side);
    return exceeds(probability, bound) === (side === "above");
  };

  let [last, guess] = [-1, treatment.from];
  return new Float64Array(control.to - control.from + 1).map((_, position) => {
    events = control.from + position;
    isOnNodes = posteriors.observeControl(events);
    exact = undefined;
    const turn = firstTrue(hasTurned, guess, treatment.from, treatment.to);
    guess = last < 0 ? turn : 2 * turn - last;
    return (last = turn);
  });
}

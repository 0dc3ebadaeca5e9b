import { contrastTail } from "../contrasts/compare";
import { LINK_DIFFERENCE } from "../contrasts/contrast";
import type { Component, Side } from "../distributions/component";
import { FLAT, only, type Prior } from "../distributions/distribution";
import type { Observation } from "../endpoints/endpoint";
import { formatProbability } from "../format";
import type { History } from "../methods/method";
import { normalBelow } from "../numerics/special";
import type { Conflict } from "../result";
import { settingThatBorrowsNothing } from "../schema/consistency";
import type { Analysis } from "../schema/types";
import type { Remarks } from "./remarks";

const SURPRISING = 0.025;

function standardized(current: Observation, { endpoint, studies }: History): Pick<Conflict, "z" | "p"> {
  if (endpoint.discrete || studies.length !== 1) return {};
  const past = endpoint.observe(studies[0]!, "known");
  const z = (current.estimate - past.estimate) / Math.sqrt(current.linkVariance + past.linkVariance);
  return { z, p: 2 * normalBelow(-Math.abs(z)) };
}

/** How surprising the current data are under the informative prior. */
export function conflictOf(prior: Prior, current: Observation, history: History, remarks: Remarks): Conflict {
  if (prior === FLAT) {
    remarks.note("conflict", "A flat prior predicts nothing, so the data have no predictive probability.");
    return { predictiveBelow: null, predictiveAbove: null, ...standardized(current, history) };
  }
  const predictive = (limit: Component | undefined, side: Side) =>
    limit ? contrastTail(only(limit), prior, LINK_DIFFERENCE, 0, side) : 1;
  const predictiveBelow = predictive(current.upperLimit, "above");
  const predictiveAbove = predictive(current.lowerLimit, "below");
  return { predictiveBelow, predictiveAbove, ...standardized(current, history) };
}

export function checkConflict(
  { predictiveBelow, predictiveAbove }: Conflict,
  analysis: Analysis,
  remarks: Remarks,
): void {
  if (predictiveBelow === null || predictiveAbove === null || settingThatBorrowsNothing(analysis)) return;
  const smaller = Math.min(predictiveBelow, predictiveAbove);
  if (smaller >= SURPRISING) return;
  remarks.warn(
    "conflict",
    `What is borrowed may not suit this trial: the ${analysis.borrowing.robust ? "prior's informative part" : "prior"} gave a ` +
      `result this ${predictiveBelow < predictiveAbove ? "low" : "high"} a probability of ${formatProbability(smaller, SURPRISING)}, below ` +
      `${formatProbability(SURPRISING)}. Look for a change in population, care or outcome definition. Chance can do it ` +
      "too, and this alone is no reason to switch models.",
  );
}

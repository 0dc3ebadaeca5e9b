import { type Distribution, type Prior, update } from "../distributions/distribution";
import type { Endpoint, Variance } from "../endpoints/endpoint";
import { posteriorOf } from "../methods/pooling";
import type { RobustPrior } from "../methods/robust";
import { sum } from "../numerics/special";
import type { Curves } from "../result";
import type { ArmSize } from "../schema/types";
import { plausibleOutcomes } from "./curves";
import { borrowedSize } from "./ess";

/** The observed or planned arm. */
export type ArmSetting = {
  endpoint: Endpoint;
  size: ArmSize;
  variance: Variance;
  observed?: number;
  referenceSd?: number;
};

/** What the informative part predicts for an arm, and how much would be borrowed after each of those outcomes. */
export function outcomeCurves(
  informative: Distribution,
  robust: RobustPrior | undefined,
  noBorrowing: Prior,
  { endpoint, size, variance, observed, referenceSd }: ArmSetting,
): Pick<Curves, "predictive" | "borrowed"> {
  const x = plausibleOutcomes(informative, endpoint, size, observed);
  if (!x) return {};
  const outcomes = x.map((outcome) => {
    const data = endpoint.observe(endpoint.withOutcome(size, outcome), variance);
    return { data, updated: update(informative, data.likelihood) };
  });
  const y = outcomes.map(({ updated }) => Math.exp(updated.logEvidence));
  const predictive = { x, y, discrete: endpoint.discrete, ...(observed !== undefined && { observed }) };
  if (!endpoint.discrete && referenceSd === undefined) return { predictive };

  const sizes = outcomes.map(({ data, updated }) => {
    const posterior = robust?.weigh(data.likelihood, updated).posterior ?? updated.posterior;
    return borrowedSize(posterior, posteriorOf(noBorrowing, data), endpoint, referenceSd ?? 1);
  });
  const borrowed = sizes.filter((value): value is number => Number.isFinite(value));
  const mean = sum(borrowed.map((value, index) => value * y[index]!)) / sum(y);
  if (borrowed.length < x.length || !Number.isFinite(mean)) return { predictive };
  const maximum = Math.max(...borrowed);
  return { predictive, borrowed: { x, y: borrowed, mean, maximum, at: x[borrowed.indexOf(maximum)]! } };
}

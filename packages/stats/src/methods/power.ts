import { type Distribution, FLAT, only, type Prior, update } from "../distributions/distribution";
import { priorFrom } from "../distributions/from-spec";
import type { Evidence } from "../endpoints/endpoint";
import type { PriorSpec } from "../schema/types";
import type { History, MethodFor } from "./method";

export const posteriorOf = (prior: Prior, { likelihood, shape }: Evidence): Distribution =>
  prior === FLAT ? only(shape) : update(prior, likelihood).posterior;

export const pooledEvidence = ({ endpoint, studies }: History): Evidence =>
  endpoint.pool(studies.map((arm) => ({ arm, discount: 1 })));

/** The initial prior updated by all the history. */
export const pooledPosterior = (initial: PriorSpec, history: History): Distribution =>
  posteriorOf(priorFrom(initial), pooledEvidence(history));

export const pooled: MethodFor<"pooled"> = {
  borrow: ({ initial }, history) => ({ prior: pooledPosterior(initial, history), pooled: history.studies }),
};

/** π(θ) ∝ π₀(θ) · Π L(θ | study)^discount (Ibrahim and Chen, 2000). */
export const power: MethodFor<"power"> = {
  borrow({ initial, discount }, { endpoint, studies }) {
    const used = studies
      .map((arm, index) => ({ arm, discount: Array.isArray(discount) ? discount[index]! : discount }))
      .filter((study) => study.discount > 0);
    const start = priorFrom(initial);
    return {
      prior: used.length === 0 ? start : posteriorOf(start, endpoint.pool(used)),
      pooled: used.map(({ arm }) => arm),
    };
  },

  dials({ initial, discount }) {
    const [value, ...others] = new Set([discount].flat());
    // A large history dominates at a tiny discount, and a flat initial prior is not a distribution at exactly 0.
    const detail = Array.from({ length: 30 }, (_, index) => 10 ** (-9 + index * 0.28));
    return {
      discount: {
        value: others.length === 0 ? value : undefined,
        from: initial.family === "flat" ? 1e-9 : 0,
        to: 1,
        logScale: false,
        detail,
        set: (spec, next) => ({ ...spec, discount: next }),
      },
    };
  },
};

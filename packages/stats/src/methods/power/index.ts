import { priorFrom } from "../../distributions/from-spec";
import { discountOn } from "../discounts";
import type { MethodFor } from "../method";
import { posteriorOf } from "../pooling";

/** π(θ) ∝ π₀(θ) · Π L(θ | study)^discount (Ibrahim and Chen, 2000). */
export const power: MethodFor<"power"> = {
  borrow(spec, { endpoint, studies }) {
    const used = studies
      .map((arm, index) => ({ arm, discount: discountOn(spec, index) }))
      .filter((study) => study.discount > 0);
    const start = priorFrom(spec.initial);
    return {
      prior: used.length === 0 ? start : posteriorOf(start, endpoint.pool(used)),
      pooled: used.map(({ arm }) => arm),
    };
  },

  dial({ initial, discount }) {
    const [value, ...others] = new Set([discount].flat());
    // A large history dominates at a tiny discount, and a flat initial prior is not a distribution at exactly 0.
    const detail = Array.from({ length: 30 }, (_, index) => 10 ** (-9 + index * 0.28));
    return {
      value: others.length === 0 ? value : undefined,
      from: initial.family === "flat" ? 1e-9 : 0,
      to: 1,
      logScale: false,
      detail,
      set: (spec, next) => ({ ...spec, discount: next }),
    };
  },
};

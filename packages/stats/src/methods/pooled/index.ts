import type { MethodFor } from "../method";
import { pooledPosterior } from "../pooling";

export const pooled: MethodFor<"pooled"> = {
  borrow: ({ initial }, history) => ({ prior: pooledPosterior(initial, history), pooled: history.studies }),
};

import { priorFrom } from "../../distributions/from-spec";
import type { MethodFor } from "../method";

export const given: MethodFor<"given"> = {
  borrow: ({ prior }) => ({ prior: priorFrom(prior), pooled: [] }),
};

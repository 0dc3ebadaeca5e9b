import { priorFrom } from "../../distributions/from-spec";
import type { MethodFor } from "../method";

export const none: MethodFor<"none"> = {
  borrow: ({ initial }) => ({ prior: priorFrom(initial), pooled: [] }),
};

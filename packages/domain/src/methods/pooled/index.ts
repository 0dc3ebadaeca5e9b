import { priorInWords } from "../../wording/priors";
import type { MethodFor } from "../method";
import { HALF_WEIGHT, powerEssence } from "../power";

export const pooled: MethodFor<"pooled"> = {
  read: () => ({}),
  form: () => [],
  inWords: ({ initial }) => `Full pooling: ${priorInWords(initial)}, updated by all the history.`,
  facts: () => ({}),
  inBrief: ({ robust }) => (robust ? undefined : "full weight"),
  moved: (_, { end }) => (end === 0 ? HALF_WEIGHT : undefined),
  essence: powerEssence,
};

import { priorInWords } from "../../wording/priors";
import type { MethodFor } from "../method";
import { powerEssence } from "../power";

export const none: MethodFor<"none"> = {
  read: () => ({}),
  form: () => [],
  inWords: ({ initial }) => `No borrowing: the analysis starts from ${priorInWords(initial)}.`,
  inRegression: () => "Nothing is borrowed.",
  facts: () => ({}),
  essence: powerEssence,
};

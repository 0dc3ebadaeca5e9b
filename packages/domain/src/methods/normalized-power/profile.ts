import type { Profile } from "../profile";

export const normalizedPower = {
  label: "Normalized power prior",
  summary: "The history counts at an unknown fraction of its weight, which the current data help to settle.",
  modelsDifference: false,
  choices: {
    discountPrior: {
      topic: "Prior for the discount",
      question: "Why this prior for the discount",
      meaning:
        "How much each earlier participant counts is left open, between not at all (0) and in full (1). This says which values are likely; the trial's own results then move it down if they disagree with the history.",
      namedAs: "prior of the discount",
    },
  },
  fields: { discountPrior: 0 },
} satisfies Profile;

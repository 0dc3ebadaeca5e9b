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
  terms: [
    {
      name: "Normalized power prior",
      meaning:
        "A power prior whose discount is uncertain, and which the data lower when they disagree with the history. One trial says little about it, so its own prior matters: Beta(1, 1) holds every value from 0 to 1 equally likely.",
      labels: /^Prior for the discount/,
    },
  ],
} satisfies Profile;

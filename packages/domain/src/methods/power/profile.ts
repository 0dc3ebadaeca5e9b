import type { Profile } from "../profile";

export const power = {
  label: "Power prior",
  summary: "The history counts at a fixed fraction of its weight, whatever the current data show.",
  modelsDifference: false,
  choices: {
    discount: {
      topic: "Discount",
      question: "Why this discount",
      meaning:
        "How much each earlier participant counts beside one in this trial: 1 is as much, 0.5 is half, and 0 is not at all.",
    },
  },
  fields: { discount: 0, discountPerStudy: 0 },
  terms: [
    {
      name: "Power prior",
      meaning:
        "Each earlier participant counts as a fixed fraction of a current one. The fraction stays the same even if this trial's controls turn out very differently.",
    },
    {
      name: "Discount",
      meaning:
        "How much an earlier participant counts. At 0.5, a study of 120 weighs as much as 60 current participants. A higher value borrows more.",
      labels: /^(Discount (for|after) |One discount for each study)/,
    },
  ],
} satisfies Profile;

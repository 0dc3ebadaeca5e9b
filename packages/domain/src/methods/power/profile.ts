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
} satisfies Profile;

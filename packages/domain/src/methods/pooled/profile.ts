import type { Profile } from "../profile";

export const pooled = {
  label: "Full pooling",
  summary: "History and current trial share one true value, and the history counts in full.",
  modelsDifference: false,
  choices: {
    pooling: {
      topic: "Full pooling",
      question: "Why the history counts in full",
      meaning: "Earlier participants count as if they had been enrolled in this trial.",
      namedAs: "method",
    },
  },
  fields: {},
  terms: [
    {
      name: "Full pooling",
      meaning:
        "Earlier participants count exactly like this trial's own. Without a robust mixture, nothing protects the result if they differ.",
    },
  ],
} satisfies Profile;

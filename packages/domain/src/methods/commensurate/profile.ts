import type { Profile } from "../profile";

export const commensurate = {
  label: "Commensurate prior",
  summary: "The current value lies near the true historical one; a precision says how near.",
  modelsDifference: true,
  choices: {
    precision: {
      topic: "Precision",
      question: "Why this precision",
      meaning:
        "How close this trial is assumed to be to the earlier ones. A higher precision assumes a smaller difference, and so leans on them more.",
    },
  },
  fields: {
    precisionKind: 0,
    precision: -2,
    precisionGamma: { rate: 2, scale: -2 },
    precisionMixture: { rate: 2, scale: -2 },
    tolerances: 1,
  },
} satisfies Profile;

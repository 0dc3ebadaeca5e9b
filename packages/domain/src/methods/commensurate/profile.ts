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
  terms: [
    {
      name: "Commensurate prior",
      meaning:
        "Assumes that this trial's true value is near the earlier studies' true value, and says how near. Judge it by its sentence in clinical units: would you be surprised by a larger gap?",
    },
    {
      name: "Precision",
      also: "commensurability, tau",
      meaning:
        "How tightly this trial is tied to the history. A higher precision allows a smaller gap between them, and so borrows more. If it is one fixed number, the tie holds however much the two disagree. If it has a gamma distribution, clear disagreement loosens it.",
      labels: /^Precision(,| after)/,
    },
    {
      name: "Differences that would matter",
      meaning:
        "Gaps between this trial and the history that you would call clinically important. The results say how likely the prior holds each to be. They do not change the model.",
    },
  ],
} satisfies Profile;

import type { Profile } from "../profile";

export const map = {
  label: "Meta-analytic predictive prior",
  summary: "The current trial is one more study like the others, which may differ among themselves.",
  modelsDifference: true,
  choices: {
    heterogeneity: {
      topic: "Heterogeneity",
      question: "Why this prior for the heterogeneity",
      meaning:
        "How far trials like these may differ from one another. The more they may differ, the less this trial leans on the earlier ones.",
    },
  },
  fields: { meanPrior: { mean: 1, sd: 1 }, heterogeneityPrior: { family: 0, scale: 1 } },
} satisfies Profile;

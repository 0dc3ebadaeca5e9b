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
  terms: [
    {
      name: "Meta-analytic predictive (MAP) prior",
      meaning:
        "A meta-analysis of the earlier studies, used to predict one more study like them. The more they disagree with each other, the wider the prediction and the less is borrowed.",
      labels: /^(Meta-analytic predictive prior|Forest plot of the meta-analysis)/,
    },
    {
      name: "Heterogeneity",
      also: "between-study standard deviation, tau, half-normal",
      meaning:
        "How much the true value varies from study to study, beyond chance. A few studies cannot settle it, so its prior matters. A larger scale borrows less, and half-Cauchy allows for extreme variation more than half-normal does.",
      labels: /^(Heterogeneity (scale|between)|Prior for the heterogeneity)/,
    },
  ],
} satisfies Profile;

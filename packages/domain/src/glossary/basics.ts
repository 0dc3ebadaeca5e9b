import type { Term } from "./term";

export const BASIC_TERMS: Term[] = [
  {
    name: "Control arm",
    also: "control risk, placebo",
    meaning:
      "The participants who get placebo or standard care. The control risk, rate or mean is how they fare, and is what is usually borrowed.",
  },
  {
    name: "Median",
    meaning: "The middle value: the truth is as likely to be above it as below.",
  },
  {
    name: "Percentage points",
    meaning:
      "The plain difference between two percentages. A risk that falls from 20% to 15% falls by 5 percentage points, which is a quarter of what it was.",
  },
  {
    name: "Standard deviation",
    also: "SD",
    meaning:
      "How far values typically lie from their mean. On a bell-shaped curve, about 95% lie within two standard deviations of it.",
  },
  {
    name: "Standard error",
    also: "SE",
    meaning:
      "How far a study's estimate typically lies from the truth, by chance alone. Its 95% confidence interval reaches about two standard errors each way.",
  },
  {
    name: "Exposure",
    also: "person-time",
    meaning:
      "The time for which participants were at risk, added up. Ten people followed for half a year each give five person-years.",
  },
  {
    name: "Log odds",
    also: "logit, link scale",
    meaning:
      "A scale that stretches risks so that they have no upper or lower limit: 0 is 50%, and −1.39 is 20%. Some priors work on it, and the screens translate them back into risks.",
  },
  {
    name: "Beta distribution",
    meaning:
      "A curve of belief about a number between 0 and 1, such as a risk. Beta(a, b) is like having seen a events among a + b participants, and Beta(1, 1) holds every value equally likely.",
  },
];

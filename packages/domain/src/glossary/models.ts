import type { Term } from "./term";

export const SURVIVAL_TERMS: Term[] = [
  {
    name: "Hazard",
    meaning:
      "The rate at which events happen among those who are still at risk: events divided by exposure, which is everyone's time at risk added up.",
    labels: /^(Events and hazards by interval|Hazard of dropping out)/,
  },
  {
    name: "Hazard ratio",
    also: "HR",
    meaning:
      "The hazard on treatment divided by that on control. At 0.7, events come at a 30% lower rate. Its default prior is so wide that the data decide.",
    labels: /hazard ratio/i,
  },
  {
    name: "Kaplan–Meier curve",
    also: "KM, survival curve",
    meaning:
      "The observed share who are still free of the event, over time. Its right-hand end rests on few people: check the numbers at risk.",
    labels: /^(Kaplan–Meier|Survival, observed)/,
  },
  {
    name: "Censoring",
    meaning:
      "Follow-up that ended before the event happened. The participant counts as at risk until then, and is assumed to be like those who stayed.",
    labels: /^Accrual and follow-up/,
  },
  {
    name: "Cut points",
    also: "piecewise exponential model",
    meaning:
      "The times at which the model lets the control hazard change. Between two of them it is constant. More intervals follow the curve more closely, but leave fewer events in each.",
    labels: /^(Cut points and|Intervals$)/,
  },
  {
    name: "Landmarks",
    meaning: "Times at which survival is reported, such as one and five years. They do not change the model.",
  },
  {
    name: "Restricted mean survival",
    also: "RMST",
    meaning:
      "The average time free of the event, up to a landmark. A difference of 2 months by month 24 is two more event-free months, on average, in the first two years.",
    labels: /^Medians, survival and restricted/,
  },
  {
    name: "Proportional hazards",
    meaning:
      "The assumption that the hazard ratio is the same early and late. If the intervals' own ratios differ clearly, one ratio is only a rough average.",
    labels: /^Check of proportional hazards/,
  },
];

export const COVARIATE_TERMS: Term[] = [
  {
    name: "Covariates",
    meaning:
      "Baseline characteristics, such as age or stage, that the model adjusts for so that like is compared with like. Nothing adjusts for what was not measured.",
    labels: /^(Adjust for|Adjust or weight)/,
  },
  {
    name: "Marginal and conditional effects",
    meaning:
      "The marginal effect compares treating everyone in this trial with treating nobody. The conditional one compares two people with the same characteristics. For odds and hazard ratios they can differ even in a randomized trial.",
    labels: /^Target effect/,
  },
  {
    name: "Coefficients",
    meaning:
      "How much each characteristic goes with the outcome, the others being equal. A category is compared with its reference. These are associations, not causes.",
    labels: /^(Reference for |Prior SD of a)/,
  },
  {
    name: "Propensity score",
    meaning:
      "How likely someone with these characteristics is to come from this trial rather than from the history. Historical controls who resemble this trial's participants get more weight.",
    labels: /^(Propensity weights|The weights$|Weight the history|Weight on$|Largest weight)/,
  },
  {
    name: "Overlap",
    meaning:
      "Whether the history holds people like those in this trial. Where it holds none, no weighting can supply them.",
    labels: /^(Overlap of|Share of the history that)/,
  },
  {
    name: "Trimming",
    meaning: "Leaving out historical controls who are too unlike this trial's participants to be compared.",
    labels: /^Controls (to trim|trimmed)/,
  },
  {
    name: "Effective size of the weighted controls",
    meaning:
      "How many equally weighted controls would hold as much information. It is small when a few people carry most of the weight.",
  },
  {
    name: "Standardized difference",
    also: "SMD",
    meaning:
      "The gap between two groups in a characteristic, in standard deviations. Under 0.1 is usually called balanced.",
    labels: /^(Balance before|Baseline balance|Largest standardized difference)/,
  },
  {
    name: "Convergence",
    also: "MCMC, R-hat",
    meaning:
      "A model with covariates is computed from many random draws. These checks say whether there were enough good ones for the figures to be trusted.",
    labels: /^(Sampling and convergence|Effective draws)/,
  },
];

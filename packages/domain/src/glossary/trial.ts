import type { Term } from "./term";

export const DESIGN_TERMS: Term[] = [
  {
    name: "Type I error",
    meaning:
      "The chance of declaring success for a treatment that does not work. With borrowing it depends on how well the history matches, so look at its worst value too.",
    labels: /^(Type I error|Limit on the type I)/,
  },
  {
    name: "Power",
    meaning: "The chance of declaring success if the treatment works as well as assumed.",
    labels: /^Target power/,
  },
  {
    name: "Assurance",
    meaning:
      "The chance of success, averaged over how well the treatment might really work. It is usually lower than the power, because the effect might be smaller than hoped.",
  },
  {
    name: "Drift",
    meaning:
      "How far this trial's true value lies from the history's, for instance because care has improved. Nobody knows it in advance, so a design is judged over a range.",
    labels: /^(Range of drift|Named truths|Probability of success)/,
  },
  {
    name: "Bias and coverage",
    meaning:
      "Over many repeats of the trial: bias is the estimate's average error, mean squared error adds its scatter, and coverage is how often the interval holds the truth.",
    labels: /^(Estimation$|Bias( |$)|Mean squared error|Coverage)/,
  },
  {
    name: "Decision boundary",
    meaning: "For each outcome on control, the outcome on treatment at which the trial just succeeds.",
  },
  {
    name: "Monte Carlo error",
    meaning:
      "How much a simulated figure would move if the simulation were run again with another seed. It is the computer's noise, not the trial's.",
    labels: /^Simulation$/,
  },
  {
    name: "Scenario",
    meaning:
      "The same question under another reasonable assumption, such as borrowing less. A conclusion that holds in every scenario does not hang on those choices.",
    labels: /^Scenarios$/,
  },
  {
    name: "Tipping point",
    meaning:
      "The value of a setting at which the conclusion would change. If that value is believable, the conclusion is fragile.",
    labels: /^(Tipping points|Two-way map)/,
  },
];

export const RECORD_TERMS: Term[] = [
  {
    name: "Target",
    meaning:
      "The exact question that the trial answers, also called its estimand: in whom, which outcome, by when, and how the arms are compared.",
    labels: /^What is estimated/,
  },
  {
    name: "Contrast",
    meaning:
      "How two arms are compared. Risks of 10% on treatment and 20% on control give a difference of −10 points, a ratio of 0.5 and an odds ratio of 0.44.",
  },
  {
    name: "Intercurrent events",
    meaning:
      "Things that happen after treatment starts and change what the outcome means, such as rescue therapy or stopping the drug.",
  },
  {
    name: "Source",
    meaning: "An earlier study that was considered, whether or not it is borrowed from.",
    labels: /^(Sources|Earlier studies|Historical (controls|effects))$/,
  },
  {
    name: "Harmonization",
    meaning:
      "Showing that an earlier study measured the same outcome, in the same way, over the same time, in comparable people. Nothing is borrowed until that is on record.",
    labels: /^The checks$/,
  },
  {
    name: "Forest plot",
    meaning: "Each study's estimate as a point, with its uncertainty as a line, on one scale.",
    labels: /^Forest plot/,
  },
  {
    name: "Version",
    meaning:
      "A saved plan that can never change: the target, the evidence, the priors and the rule. Its hash is a fingerprint, which any change would alter.",
    labels: /^(Versions|What it pins)$/,
  },
  {
    name: "Lock",
    meaning:
      "A version is locked when its last approval is signed. The last one locked before unblinding is the plan in force.",
    labels: /^(Approval|Timeline)$/,
  },
  {
    name: "Prespecified",
    meaning:
      "Locked before the team saw any outcomes, so the choice cannot have been made to suit them. The server works this out from the record.",
  },
  {
    name: "Post hoc",
    meaning:
      "Not fixed before the outcomes were seen. Such work is welcome, but is weaker evidence, and stays labelled wherever it appears.",
  },
  {
    name: "Data cut",
    meaning:
      "This trial's outcomes as they stood on one date. A custodian's cut is sealed: the team sees only that it exists, until a lead releases it.",
  },
  {
    name: "Unblinding",
    meaning:
      "The first time that anyone but a custodian can see this trial's outcomes. It cannot be undone, and every later change to the plan is post hoc.",
  },
];

import type { Term } from "./term";

export const DESIGN_TERMS: Term[] = [
  {
    name: "Operating characteristics",
    also: "design",
    meaning:
      "How a plan would behave if the trial were run many times: how often it succeeds when the treatment works, and how often when it does not.",
  },
  {
    name: "Type I error",
    also: "type 1 error, false positive, alpha",
    meaning:
      "The chance of a false success: that a treatment which does not work passes the success rule. Borrowing often lowers it when the history is right, and can raise it well above the usual limit when it is not, so look at its worst value.",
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
    also: "sensitivity analysis",
    meaning:
      "The same question under another reasonable assumption, such as borrowing less. A conclusion that holds in every scenario does not hang on those choices.",
    labels: /^(Scenarios|Scenarios by version|Success rule and scenarios)$/,
  },
  {
    name: "Tipping point",
    meaning:
      "The value of a setting at which the conclusion would change. If that value is believable, the conclusion is fragile.",
    labels: /^(Tipping points|Two-way map|How firmly$)/,
  },
];

export const RECORD_TERMS: Term[] = [
  {
    name: "Target",
    also: "estimand",
    meaning:
      "The exact question that the trial answers, also called its estimand: in whom, which outcome, by when, and how the arms are compared.",
    labels: /^(What is estimated|Target as it stood)/,
  },
  {
    name: "Contrast",
    meaning:
      "How two arms are compared. Risks of 10% on treatment and 20% on control give a difference of −10 points, a ratio of 0.5 and an odds ratio of 0.44.",
  },
  {
    name: "Cutoff",
    also: "time origin, window",
    meaning:
      "The time at which the outcome is assessed, counted from the time origin. A study that reports another time measures something else.",
    labels: /^(Time origin|Assessed at)$/,
  },
  {
    name: "Coding",
    meaning:
      "Which category counts as the event, or which way a score runs. One study may count deaths where another counts survivors.",
  },
  {
    name: "Analysis set",
    also: "intention to treat, per protocol",
    meaning:
      "Whose outcomes are analysed, such as everyone randomized. It is part of the plan, because choosing it later could change the result.",
  },
  {
    name: "Missing outcomes",
    meaning:
      "What is done with a participant whose outcome is not known. If those lost before the cutoff are left out while early events are kept, the risk comes out too high.",
    labels: /^Lost before the cutoff$/,
  },
  {
    name: "Intercurrent events",
    meaning:
      "Things that happen after treatment starts and change what the outcome means, such as rescue therapy or stopping the drug.",
  },
  {
    name: "Source",
    meaning: "An earlier study that was considered, whether or not it is borrowed from.",
    labels: /^(Sources|Sources as they stood|Earlier studies|Historical (controls|effects))$/,
  },
  {
    name: "Selection criteria",
    meaning:
      "The rules by which earlier studies were looked for and chosen. Written down first, they show that convenient studies were not picked.",
    labels: /^Choice of sources$/,
  },
  {
    name: "Harmonization",
    meaning:
      "Showing that an earlier study measured the same outcome, in the same way, over the same time, in comparable people. Nothing is borrowed until that is on record.",
    labels: /^(The checks|Sources by check|Harmonized figures)$/,
  },
  {
    name: "Pocock's criteria",
    meaning:
      "Six classic conditions for using earlier controls: the same standard treatment, recent and with the same eligibility, the same evaluation, comparable participants, the same organization, and no other reason to expect a difference.",
  },
  {
    name: "Forest plot",
    meaning: "Each study's estimate as a point, with its uncertainty as a line, on one scale.",
    labels: /^Forest plot/,
  },
  {
    name: "Version",
    meaning:
      "A saved plan that can never change: the target, the evidence, the priors and the rule. A change makes a new version, which needs its own approval.",
    labels: /^(Versions|What it pins)$/,
  },
  {
    name: "Hash",
    also: "fingerprint",
    meaning:
      "A fingerprint computed from a record's whole content. Any change gives another, so a signature on a hash covers exactly that content. You need not read it.",
    labels: /^(Content|Version|Result) hash$/,
  },
  {
    name: "Run",
    meaning:
      "One version computed by the server on one data cut, or on the prior alone. Its result is stored and never changes.",
    labels: /^(Stored run|Other runs)$/,
  },
  {
    name: "Signature",
    meaning:
      "Your name, role and verdict, with the server's time, bound to the content that you saw. You authenticate again to give one. You can withdraw it with a reason, but it stays on record.",
  },
  {
    name: "Lock",
    also: "plan in force",
    meaning:
      "A version is locked when its last approval is signed. The last one locked before unblinding is the plan in force: the one that the trial's conclusion rests on.",
    labels: /^(Approval|Timeline)$/,
  },
  {
    name: "Label",
    meaning:
      "Says whether an analysis was planned before the outcomes were seen: draft, prespecified, amended before unblinding, superseded or post hoc. Nobody sets it: it follows from the record.",
  },
  {
    name: "Prespecified",
    meaning:
      "Locked before the team saw any outcomes, and unchanged since the first locked version, so the choice cannot have been made to suit them. The server works this out from the record.",
  },
  {
    name: "Amended before unblinding",
    meaning:
      "Added or changed by a later locked version, with a stated reason, while the team was still blind. It is part of the plan in force.",
  },
  {
    name: "Superseded",
    meaning: "Locked once, but replaced by a later version before unblinding. It is no longer the plan.",
  },
  {
    name: "Post hoc",
    meaning:
      "Not fixed before the outcomes were seen. Such work is welcome, but is weaker evidence, and stays labelled wherever it appears.",
    labels: /^Decided after unblinding$/,
  },
  {
    name: "Masking",
    also: "double-blind, open-label",
    meaning:
      "Who is kept from knowing each participant's treatment during the trial. It is not the same as a blind project, in which the team has seen no outcomes.",
  },
  {
    name: "Database lock",
    meaning:
      "The date from which the trial's data may no longer be corrected as a matter of routine. It is not the lock of a version, but a label says which came first.",
  },
  {
    name: "Custodian",
    meaning:
      "The person who holds this trial's outcomes while the rest of the team is blind, such as an independent statistician.",
  },
  {
    name: "Data cut",
    also: "sealed outcomes, interim look",
    meaning:
      "This trial's outcomes as they stood on one date. A custodian's cut is sealed: the team sees only that it exists, until a lead releases it.",
  },
  {
    name: "Unblinding",
    meaning:
      "The first time that anyone but a custodian can see this trial's outcomes. It cannot be undone, and every later change to the plan is post hoc.",
  },
  {
    name: "Audit trail",
    also: "hash chain, checkpoint",
    meaning:
      "Every change to the project, with who made it and when. Each entry holds the hash of the one before, so that altering an old entry can be detected.",
  },
  {
    name: "Bundle",
    meaning:
      "One file that holds a project's record, so that someone else can check its hashes and labels and compute its results again.",
  },
];

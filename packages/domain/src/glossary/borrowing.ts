import { METHODS } from "../methods/profiles";
import type { Term } from "./term";

export const BORROWING_TERMS: Term[] = [
  {
    name: "Borrowing",
    meaning:
      "Letting earlier studies stand in for some of this trial's participants. The estimate is sharper if they resemble this trial, and biased if they do not.",
  },
  {
    name: "History",
    also: "historical data, external controls",
    meaning:
      "The earlier studies that are borrowed from, taken together. Its true value is what they would have shown with endless participants, so it is itself uncertain.",
  },
  {
    name: "Prior",
    meaning:
      "What is believed before this trial's outcomes are seen, as a curve over the possible values. A narrow curve is a confident belief, and takes more data to move.",
    labels: /^(What the prior (implies|assumes)|What is assumed about|Prior choices)/,
  },
  ...Object.values(METHODS).flatMap(({ terms }) => terms),
  {
    name: "Gamma distribution",
    meaning:
      "A way to say that a positive number, such as a precision, is not known exactly: a curve gives each possible value a chance. You need not judge its shape and rate, whose ratio is its average. Judge what follows from them: the gap from the history that they allow, in clinical units.",
    labels: /^Prior for the precision/,
  },
  {
    name: "Robust mixture",
    meaning:
      "A safety net. The prior has an informative part, from the history, and a vague part that says the history may not apply. If this trial clearly disagrees with the history, the vague part takes over. A moderate disagreement can still pull the result.",
    labels: /^(Vague part|Width of the vague part)/,
  },
  {
    name: "Informative weight",
    meaning:
      "How sure you are, beforehand, that the history applies: 0.8 means 80% sure. The data then revise it. It is not the percentage that is borrowed.",
    labels: /^Posterior probability of the informative part/,
  },
  {
    name: "Self-adapting weight",
    meaning:
      "An informative weight that a rule, fixed in advance, works out from this trial's data. It falls as they look less like the history and more like the difference that you name.",
    labels: /^(Difference that (matters|the weight)|Prior odds that)/,
  },
  {
    name: "Elicited",
    meaning: "Drawn from experts' judgement by a recorded process, rather than from study data.",
    labels: /^(Elicited from experts|Where it comes from)/,
  },
  {
    name: "Starting priors",
    also: "initial, flat or non-informative prior",
    meaning:
      "What is assumed before any study is seen. The defaults say almost nothing: for a risk, that every value from 0 to 100% is equally likely.",
  },
  {
    name: "Prior checks",
    meaning:
      "The values that you would find plausible or possible. A warning appears if the prior puts much belief outside them. They do not change the result.",
  },
  {
    name: "Fitted mixture",
    also: "mixture approximation",
    meaning:
      "A few standard curves that together imitate the prior, so that a protocol can print it and other software can use it.",
    labels: /^(Mixture for the protocol|Fitted mixture over)/,
  },
];

export const RESULT_TERMS: Term[] = [
  {
    name: "Posterior",
    meaning:
      "What is believed once this trial's data have been combined with the prior. Every estimate, interval and probability in a result is read from it.",
    labels: /^(Result$|Result on |Posteriors of |Priors and posteriors of )/,
  },
  {
    name: "Density curve",
    meaning:
      "The higher the curve, the more believable the value beneath it. The area on one side of a line is the probability that the truth lies on that side.",
    labels: /^Control (risk|rate|response rate|mean)$|, treatment against control$/,
  },
  {
    name: "Credible interval",
    also: "likely range, CrI",
    meaning:
      "A range that holds the true value with the stated probability, usually 95%, if the model and the prior are right. It is the Bayesian counterpart of a confidence interval.",
    labels: /^Credible level/,
  },
  {
    name: "Success rule",
    also: "decision rule, threshold",
    meaning:
      "The test that the trial must pass, such as being over 97.5% sure that the treatment does better than control. It counts as planned only if it was locked before the outcomes were seen.",
    labels: /^Success bound/,
  },
  {
    name: "Effective sample size",
    also: "ESS",
    meaning:
      "How many participants in this trial the prior is worth; for a rate, how much time at risk; for a time to event, how many events. There are two ways to count it, by moments and by ELIR, and they can differ widely. What is borrowed in the end depends on this trial's data, and is negative if disagreement has made the result less certain.",
    labels:
      /[eE]ffective (sample size|number)|^(How much is borrowed|Borrowing across|Borrowed$|What the prior is worth|What would be borrowed)/,
  },
  {
    name: "Shrinkage weight",
    meaning:
      "How far this trial's estimate is pulled toward the history, from 0 (not at all) to 1 (all the way). The weight on the true historical value supposes that it is known exactly, so that on its estimate is smaller. Neither is the percentage that is borrowed.",
    labels: /^(Shrinkage|Weight on the (true )?histor)/,
  },
  {
    name: "Bayes factor",
    meaning:
      "How many times better the history predicted this trial's data than the vague part did. Above 1 favours the history, and below 1 speaks against it.",
    labels: /^Bayes factor/,
  },
  {
    name: "Prior predictive distribution",
    meaning:
      "The outcomes that the prior expects this trial to show, chance included. If they look clinically unlikely, question the prior.",
  },
  {
    name: "Prior–data conflict",
    also: "conflict p-value",
    meaning:
      "This trial's data are not what the history led you to expect. Borrowing then pulls the estimate away from what the trial saw. A small chance of such data is a reason to look for a cause; a large one does not prove that the studies are alike.",
    labels: /^(Agreement with the history|Conflict)$/,
  },
  {
    name: "Standardized discrepancy",
    meaning:
      "The gap between this trial and the history, in standard errors. Beyond about 2 in either direction, chance alone is an unlikely explanation.",
  },
  {
    name: "Hypothetical outcomes",
    meaning:
      "Made-up results, to see how the plan would behave. They do not unblind the project, and no version's result uses them.",
    labels: /^Hypothetical outcome$/,
  },
];

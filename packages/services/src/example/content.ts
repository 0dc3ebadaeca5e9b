// The eight placebo arms are published figures. Everything else is synthetic.
import type { DraftFields } from "@priorwork/domain/plan";
import { SPONDYLITIS_ARMS } from "@priorwork/domain/published";

export const PROJECT = {
  description:
    "An example to explore, not a real trial. The eight placebo arms are those of Baeten et al. (2013). The current trial, its outcomes, the findings and every reason are synthetic, and were entered and signed by example accounts.",
  masking: "doubleBlind",
} as const;

export const SELECTION_CRITERIA =
  "Placebo arms of randomized trials in active ankylosing spondylitis that report an ASAS20 response at week 6.";

export const TARGET = {
  name: "ASAS20 response at week 6",
  population: "Adults with active ankylosing spondylitis despite anti-inflammatory drugs",
  treatment: "The test drug against placebo, allocated 2:1",
  outcome: "ASAS20 response: an improvement of 20% in three of four domains, with no worsening in the fourth",
  coding: "A response is the event",
  timeOrigin: "First dose",
  cutoff: "Week 6",
  intercurrentEvents: "Rescue treatment or withdrawal counts as no response",
  missingOutcomes: "Counted as non-events",
  lostBeforeCutoff: "Counted as non-events",
  endpoint: "binary",
  contrast: "difference",
  better: "higher",
} as const;

const CITATION = "Baeten D, et al. Lancet 2013; 382: 1705–13";

const matches = (evidence: string) =>
  ({ verdict: "matches", evidence: `${evidence} (synthetic finding).` }) as const;
const FINDINGS = {
  endpoint: matches("ASAS20 by the same four domains"),
  coding: matches("Responders among all who were randomized"),
  followUp: matches("Assessed six weeks after the first dose"),
  eligibility: matches("Adults with active disease, by the same criteria"),
};

export const SOURCES = [
  ...SPONDYLITIS_ARMS.map((figures, index) => ({
    name: `Study ${index + 1}`,
    citation: `Placebo arm ${index + 1} in ${CITATION}`,
    harmonization: {
      figures,
      window: "Week 6",
      findings: FINDINGS,
      decision: "borrow" as const,
      reason: "It measures the same response, at the same time, in the same population.",
    },
  })),
  {
    name: "Synthetic study 9",
    citation: "Synthetic, to show an exclusion",
    harmonization: {
      figures: { events: 31, n: 90 },
      window: "Week 24",
      findings: {
        ...FINDINGS,
        followUp: { verdict: "differs", evidence: "Reported at week 24 only (synthetic finding)." } as const,
      },
      decision: "doNotBorrow" as const,
      reason: "It reports week 24 only, and summary figures cannot be brought back to week 6.",
    },
  },
];

/** The study with the lowest response, which the amendment leaves out in a scenario. */
export const OUTLIER = "Study 7";

export const FIRST_PLAN: DraftFields = {
  method: "map",
  robust: "yes",
  informativeWeight: "0.9",
  "vague.0.a": "1",
  "vague.0.b": "1",
  "planned.n": "20",
  "design.treatment.n": "40",
  "design.control": "0.25",
  "design.effect": "0.35",
  "design.assurance": "effect",
  whyBorrow:
    "Few patients with active disease will accept placebo, and eight earlier trials agree on what it achieves. Borrowing from them lets two in three participants have the test drug, with fewer on placebo than the same power would otherwise need.",
  "rationale.heterogeneity":
    "A half-normal prior with a scale of 1 allows anything from no heterogeneity to very large, and eight studies are enough to narrow it.",
  "rationale.informativeWeight": "The studies agree well, and their criteria are those of this trial.",
};

export const OBJECTION =
  "Placebo responses have risen in recent trials. A weight of 0.9 leaves too little room for that, and the type I error shows it.";
export const REPLY = "Agreed. Version 2 lowers the weight to 0.8.";

export const REVISION: DraftFields = {
  informativeWeight: "0.8",
  "rationale.informativeWeight":
    "The studies' criteria are those of this trial, but placebo responses may have risen since. One chance in five that they no longer apply lets the trial's own controls overrule them.",
};

export const AMENDMENT = `A scientific adviser asked whether the conclusion rests on ${OUTLIER}, whose response is the lowest.`;

export const OUTCOMES = { control: { events: 7, n: 20 }, treatment: { events: 22, n: 40 } };

export const AFTERTHOUGHT: DraftFields = {
  informativeWeight: "0.5",
  "rationale.informativeWeight":
    "Chosen after the outcomes were seen: the controls responded more often than the history suggested, so both parts get equal weight.",
};

export const AFTERTHOUGHT_REASON =
  "To see how much the result owes to the history, given the controls' response.";

import type { EndpointKind } from "@priorwork/stats/schema";
import { z } from "zod";
import type { HarmonizationDecision } from "../plan/types";
import { typedBaseline } from "./baseline";
import {
  baseRevision,
  confirmation,
  id,
  inProject,
  optionalText,
  requiredText,
  targetHash,
  TEXT_LIMITS,
} from "./fields";
import { typedFigures } from "./figures";
import { pocockChecklist } from "./pocock";

export const MOST_SOURCES = 500;

const ARM_CHECKS = ["endpoint", "coding", "followUp", "eligibility"] as const;
export const CHECKS = [...ARM_CHECKS, "comparator", "analysisConventions", "trialConduct"] as const;
export type Check = (typeof CHECKS)[number];

export const checksFor = (endpoint: EndpointKind): readonly Check[] =>
  endpoint === "effect" ? CHECKS : ARM_CHECKS;

export const CHECK_LABELS: Record<Check, { label: string; question: string }> = {
  endpoint: { label: "Endpoint", question: "Is the same outcome measured, by the same criteria?" },
  coding: { label: "Coding", question: "Do its values mean the same, missing ones included?" },
  followUp: { label: "Follow-up", question: "Is it assessed over the same period, from the same origin?" },
  eligibility: {
    label: "Eligibility",
    question: "Would its participants be eligible for the current trial?",
  },
  comparator: { label: "Comparator", question: "Is the effect measured against the same comparator?" },
  analysisConventions: {
    label: "Analysis conventions",
    question: "Are the analysis set, adjustments and missing outcomes handled alike?",
  },
  trialConduct: {
    label: "Trial conduct",
    question: "Are masking, adherence and background care comparable?",
  },
};

const TIME_TO_EVENT_QUESTIONS: Partial<Record<Check, string>> = {
  coding: "Are events and censoring told apart alike, and is time in a known unit?",
  followUp: "Does time run from the same origin, with like assessments and rules for censoring?",
};

export const questionOf = (check: Check, endpoint: EndpointKind): string =>
  (endpoint === "timeToEvent" && TIME_TO_EVENT_QUESTIONS[check]) || CHECK_LABELS[check].question;

export const VERDICTS = ["matches", "reversed", "breakdown", "differs", "unclear"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_LABELS: Record<Verdict, string> = {
  matches: "Matches",
  reversed: "Reversed",
  breakdown: "Matches in a published breakdown",
  differs: "Differs",
  unclear: "Unclear",
};

/** The verdicts that a check can have when a source has only summary figures. */
export function verdictsFor(check: Check, endpoint: EndpointKind): Verdict[] {
  return VERDICTS.filter((verdict) => {
    if (verdict === "reversed") return check === "coding" && endpoint === "binary";
    return verdict !== "breakdown" || ["endpoint", "followUp", "eligibility"].includes(check);
  });
}

export const DECISIONS = ["borrow", "restrict", "modelDifference", "doNotBorrow"] as const;

export const DECISION_LABELS: Record<HarmonizationDecision, { label: string; description: string }> = {
  borrow: {
    label: "Harmonize and borrow",
    description: "It measures the same thing in the same population.",
  },
  restrict: {
    label: "Restrict to a subset",
    description: "Use the published figures of its eligible subset.",
  },
  modelDifference: {
    label: "Model the difference",
    description: "Extrapolate from another population, with a prior that allows for the difference.",
  },
  doNotBorrow: { label: "Do not borrow", description: "Keep it on record as considered and excluded." },
};

export const EXCLUSIVE_AND_EXHAUSTIVE =
  "The two categories are exclusive and exhaustive: every participant is in exactly one of them.";

export const finding = z.object({
  verdict: z.enum(VERDICTS).nullable().default(null),
  evidence: optionalText(),
});

export const judgementFields = {
  decision: z.enum(DECISIONS).nullable().default(null),
  reason: optionalText(),
  pocock: pocockChecklist.optional(),
};

export const harmonizationInput = z.object({
  targetId: id,
  targetHash,
  baseRevision,
  /** As published, before any reversal; those of the breakdown where a finding rests on one. */
  figures: typedFigures,
  /** The whole study's, to reconcile a breakdown against. */
  overallFigures: typedFigures,
  /** When the outcome in `figures` was assessed, such as "Day 30". */
  window: optionalText(TEXT_LIMITS.name),
  findings: z.partialRecord(z.enum(CHECKS), finding).default({}),
  exclusiveAndExhaustive: confirmation,
  baseline: typedBaseline.optional(),
  ...judgementFields,
});
export type HarmonizationInput = z.output<typeof harmonizationInput>;

/** Creates a source, or changes the one with `sourceId`. */
export const saveSourceInput = inProject.extend({
  sourceId: id.optional(),
  /** As the form received it with the source. */
  detailsHash: id.optional(),
  name: requiredText("Give the study a short name.", TEXT_LIMITS.name),
  citation: optionalText(),
  registryNumber: optionalText(TEXT_LIMITS.name),
  harmonization: harmonizationInput.optional(),
});

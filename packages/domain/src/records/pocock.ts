import { z } from "zod";
import { optionalText } from "./fields";

export const POCOCK_CRITERIA = [
  "treatment",
  "eligibility",
  "evaluation",
  "characteristics",
  "organization",
  "otherIndications",
] as const;
export type PocockCriterion = (typeof POCOCK_CRITERIA)[number];

/** Pocock's conditions for acceptable historical controls (J Chronic Dis 1976; 29: 175–188). */
export const POCOCK_LABELS: Record<PocockCriterion, { label: string; question: string }> = {
  treatment: {
    label: "Same standard treatment",
    question: "Did its controls get a precisely defined treatment, the same as the current controls?",
  },
  eligibility: {
    label: "Recent, with the same eligibility",
    question: "Is it a recent study with the same requirements for entry?",
  },
  evaluation: { label: "Same evaluation", question: "Were outcomes evaluated by the same methods?" },
  characteristics: {
    label: "Comparable participants",
    question: "Are the important baseline characteristics distributed alike?",
  },
  organization: {
    label: "Same organization",
    question: "Was it run by the same organization, with largely the same investigators?",
  },
  otherIndications: {
    label: "No other warning sign",
    question: "Is there nothing else, such as faster accrual, that suggests different results?",
  },
};

export const POCOCK_ANSWERS = ["met", "notMet", "unknown"] as const;
export const POCOCK_ANSWER_LABELS = { met: "Met", notMet: "Not met", unknown: "Unknown" } as const;

/** Optional, and no answer blocks borrowing. */
export const pocockChecklist = z.partialRecord(
  z.enum(POCOCK_CRITERIA),
  z.object({ answer: z.enum(POCOCK_ANSWERS), note: optionalText() }),
);
export type PocockChecklist = z.output<typeof pocockChecklist>;

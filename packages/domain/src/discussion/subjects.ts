import { ofEachChoice } from "../methods/profiles";
import type { RationaleName } from "../plan";

export const SUBJECTS = ["field", "source", "scenario"] as const;
export type Subject = (typeof SUBJECTS)[number];

export const SUBJECT_LABELS: Record<Subject, string> = {
  field: "Plan",
  source: "Source",
  scenario: "Scenario",
};

/** The parts of a plan that a thread can attach to. Every choice that needs a rationale is one. */
export const FIELD_NAMES = {
  plan: "The plan as a whole",
  target: "Target",
  method: "Borrowing method",
  ...ofEachChoice("topic"),
  informativeWeight: "Informative weight",
  selfAdapting: "Self-adapting weight",
  vague: "Vague part",
  similarity: "Similarity of the populations",
  covariates: "Covariates",
  weighting: "Propensity weights",
  comparator: "Comparator",
  analysisConventions: "Analysis conventions",
  trialConduct: "Trial conduct",
  elicitation: "Elicitation",
  sources: "Choice of sources",
  success: "Success rule",
  startingPriors: "Starting priors",
  times: "Cut points and landmarks",
  checks: "Prior checks",
  protocol: "Protocol and advice",
  design: "Design",
} satisfies Record<RationaleName, string> & Record<string, string>;

export type Topic = keyof typeof FIELD_NAMES;

export const isTopic = (key: string): key is Topic => Object.hasOwn(FIELD_NAMES, key);

export const discussionPath = (projectId: string) => `/projects/${projectId}/discussion`;

export const threadPath = (projectId: string, threadId: string) => `${discussionPath(projectId)}/${threadId}`;

/** `version` is the one on show, or else the latest when the comment was made. */
export function madeOnInWords({ version, onDraft }: { version: number | null; onDraft: boolean }): string {
  if (version === null) return "First draft";
  return onDraft ? `Draft after version ${version}` : `Version ${version}`;
}

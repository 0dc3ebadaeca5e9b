import type { Term } from "../glossary/term";

/** A setting of the prior that needs a reason before review, and that threads attach to. */
export type Choice = {
  /** Names a thread on it. */
  topic: string;
  /** Labels its reason. */
  question: string;
  /** What it decides, for a reader who is no statistician. */
  meaning: string;
  /** The words that name its settings among the facts of a prior, where its own name does not. */
  namedAs?: string;
};

/**
 * The power of the outcome's unit that a field is measured in, or that each of its parts is, by the part's last name.
 * A change of unit restates it by that power, and only what has the power 0 is carried to an unknown unit.
 */
export type Dimension = number | Partial<Record<string, number>>;

/** What any page may know of a method. It is plain data, so that it costs a page nothing more. */
export type Profile = {
  label: string;
  /** One sentence for someone choosing between methods. */
  summary: string;
  /** Whether it lets the current parameter differ from the historical one without a robust part. */
  modelsDifference: boolean;
  choices: Record<string, Choice>;
  /** Its own fields of a draft, each by its name up to the first dot. */
  fields: Record<string, Dimension>;
  /** For the glossary and the help beside its labels. The first explains the method. */
  terms: [Term, ...Term[]];
};

export type Term = {
  name: string;
  /** For a clinician: what it means, and what follows from it. */
  meaning: string;
  /** Other names that people know it by, and search for. */
  also?: string;
  /** The labels and titles that it explains, besides its own name. */
  labels?: RegExp;
};

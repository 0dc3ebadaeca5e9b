import type { Result } from "@priorwork/stats/schema";

/** Why the figure at a dotted path of a result is missing or needs care. */
export const reasonFor = ({ notes }: Result, path: string): string | undefined =>
  notes.find((note) => path === note.path || path.startsWith(`${note.path}.`))?.reason;

/** A figure, what it is, and what it must not be taken for. */
export type Finding = { term: string; value: string; caveat?: string };

const SUBJECTS: [RegExp, string][] = [
  [/^noBorrowing/, "Without borrowing"],
  [/^prior/, "Prior"],
  [/^control/, "Control arm"],
  [/^treatment/, "Treatment arm"],
  [/^effect/, "Treatment effect"],
  [/^ess/, "Effective sample size"],
  [/^conflict/, "Agreement with the history"],
  [/^biasAllowance/, "Bias in the history"],
  [/^borrowing/, "Borrowing"],
];

/** A result's notes, each once, under the name of what it is about. */
export function notesInWords({ notes }: Result): string[] {
  const sentences = notes.map(({ path, reason }) => {
    const subject = SUBJECTS.find(([pattern]) => pattern.test(path))?.[1];
    return subject ? `${subject}: ${reason}` : reason;
  });
  return [...new Set(sentences)];
}

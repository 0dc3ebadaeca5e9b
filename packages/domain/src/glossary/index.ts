import { folded, wordsOf } from "../records/find-words";
import { BASIC_TERMS } from "./basics";
import { BORROWING_TERMS, RESULT_TERMS } from "./borrowing";
import { COVARIATE_TERMS, SURVIVAL_TERMS } from "./models";
import type { Term } from "./term";
import { DESIGN_TERMS, RECORD_TERMS } from "./trial";

export type { Term };

export const GLOSSARY: Record<string, Term[]> = {
  Borrowing: BORROWING_TERMS,
  "Reading a result": RESULT_TERMS,
  "Time to event": SURVIVAL_TERMS,
  "Covariates and weights": COVARIATE_TERMS,
  "Design and sensitivity": DESIGN_TERMS,
  "The record": RECORD_TERMS,
  "Basic statistics": BASIC_TERMS,
};

export const TERMS = Object.values(GLOSSARY).flat();

/** The term that explains a label or a title, if any does. */
export const termFor = (label: string): Term | undefined =>
  TERMS.find(({ name }) => name === label) ?? TERMS.find(({ labels }) => labels?.test(label));

export const anchorOf = ({ name }: Pick<Term, "name">): string => name.toLowerCase().replaceAll(/\W+/g, "-");

/** Within a word is too loose for prose: "ess" would find every "less". */
function beginsWords(words: string[], text: string): boolean {
  const own = wordsOf(text.replaceAll(/[(),]/g, " "));
  return words.every((word) => own.some((other) => other.startsWith(word)));
}

/** The term of that very name, then those that the words name, then those that only mention them. */
export function findTerms(words: string[]) {
  if (words.length === 0) return [];
  return [
    ...new Set([
      ...TERMS.filter(({ name }) => folded(name) === words.join(" ")),
      ...TERMS.filter(({ name, also = "" }) => beginsWords(words, `${name} ${also}`)),
      ...TERMS.filter(({ name, meaning }) => beginsWords(words, `${name} ${meaning}`)),
    ]),
  ];
}

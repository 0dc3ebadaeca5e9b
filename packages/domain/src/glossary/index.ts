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

export const anchorOf = ({ name }: Term): string => name.toLowerCase().replaceAll(/\W+/g, "-");

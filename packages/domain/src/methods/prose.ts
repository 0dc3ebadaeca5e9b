// Text for the documents, as data that the report's renderers typeset.

/** A publication. Within prose, it is a citation. */
export type Work = {
  id: string;
  authors: string;
  title: string;
  journal: string;
  place: string;
  doi: string;
};

export type Formula = { tex: string };

export type Prose = {
  strings: TemplateStringsArray;
  parts: (string | false | undefined | Prose | Formula | Work)[];
};

/** prose`A power prior ${IBRAHIM} has a discount ${math`a`}.` The source's own line breaks count as spaces. */
export const prose = (strings: TemplateStringsArray, ...parts: Prose["parts"]): Prose => ({ strings, parts });

/** Nothing can be put in, so that nobody's text is read as a formula. */
export const math = (strings: TemplateStringsArray): Formula => ({ tex: String.raw(strings) });

/** Follows "Here". */
export const HISTORY = prose`${math`L_h`} is the likelihood of historical study ${math`h`} of ${math`H`}, and
  ${math`\pi_0`} the initial prior`;

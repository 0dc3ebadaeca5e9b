import type { CurrentData, Result } from "@priorwork/stats/schema";
import { asPlainText } from "./shared/citations";
import { methodsParagraph } from "./shared/methods-paragraph";
import type { Version } from "./snapshot";

export { analysisPlan } from "./plan";
export { resultsReport } from "./report";
export { isDraft, withSignatures } from "./signatures";
export type * from "./snapshot";

/** The methods paragraph and its references, as plain text. */
export const methodsToCopy = (version: Version, prior: Result, current?: CurrentData): string =>
  asPlainText(methodsParagraph(version, prior, current));

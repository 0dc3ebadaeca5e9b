import type { DraftFields } from "@priorwork/domain/plan";

/** Comes last, so that a link which was cut short is recognised and not computed with defaults in place of the rest. */
const ENDING = "&v=1";
const LONGEST = 100_000;

export const toFragment = (fields: DraftFields): string => `#${new URLSearchParams(fields)}${ENDING}`;

/** The fields in a URL's fragment, or nothing if it is damaged. */
export function fromFragment(hash: string): DraftFields | undefined {
  if (!hash.endsWith(ENDING) || hash.length > LONGEST) return undefined;
  const entries = [...new URLSearchParams(hash.slice(1, -ENDING.length))];
  const fields = Object.fromEntries(entries);
  return Object.keys(fields).length === entries.length && "endpoint" in fields ? fields : undefined;
}

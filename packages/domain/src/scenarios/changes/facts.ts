import type { PriorSpec } from "@priorwork/stats/schema";
import type { UsableSource } from "../../plan";
import { settingInWords } from "../../wording";
import type { ChangeGroup, Inputs } from "../types";

export type Sentences = Pick<ChangeGroup, "changed" | "fixed">;

/** One input in words. `key` tells it apart where labels could clash, as the names of two sources can. */
export type Fact = { key?: string; label: string; value: string | undefined };

/** A fact that only one side has is `absent` on the other. Without that word, it is left unsaid when it goes. */
export function compare(before: Fact[], after: Fact[], absent?: string): Sentences {
  const byKey = (facts: Fact[]) =>
    new Map(facts.filter(({ value }) => value !== undefined).map((fact) => [fact.key ?? fact.label, fact]));
  const [was, is] = [byKey(before), byKey(after)];
  const sentences: Sentences = { changed: [], fixed: [] };
  for (const [key, { label }] of new Map([...was, ...is])) {
    const [from = absent, to = absent] = [was.get(key)?.value, is.get(key)?.value];
    if (from === to) sentences.fixed.push(`${label}: ${to}.`);
    else if (to !== undefined)
      sentences.changed.push(from === undefined ? `${label}: ${to}.` : `${label}: from ${from} to ${to}.`);
  }
  return sentences;
}

export const sourcesOf = ({ sourceIds, context }: Inputs): UsableSource[] =>
  context.sources.filter(({ id }) => sourceIds.includes(id));

/** What stayed fixed is counted rather than listed for more sources than this. */
export const MOST_LISTED = 3;

export const stated = (value: number | PriorSpec | undefined) =>
  value === undefined ? undefined : settingInWords(value);

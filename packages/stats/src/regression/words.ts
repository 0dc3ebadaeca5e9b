import type { Value } from "./types";

const MOST_NAMED = 5;

export const quote = (value: Value): string => JSON.stringify(value);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c", with the number of any beyond the first few. */
export function listed(items: readonly string[]): string {
  const named = items.slice(0, MOST_NAMED);
  if (items.length > MOST_NAMED) named.push(`${items.length - MOST_NAMED} more`);
  const last = named.pop() ?? "";
  return named.length > 0 ? `${named.join(", ")} and ${last}` : last;
}

export const quoteAll = (values: readonly Value[]): string => listed([...new Set(values)].map(quote));

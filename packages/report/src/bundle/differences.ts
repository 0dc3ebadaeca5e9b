/** Two figures agree within this share of the larger, plus an amount for those that are all but zero. */
export const TOLERANCE = { relative: 1e-5, absolute: 1e-8 };

export type Difference = { path: string; stated: unknown; derived: unknown };

export const agree = (a: number, b: number, { relative, absolute } = TOLERANCE): boolean =>
  Math.abs(a - b) <= relative * Math.max(Math.abs(a), Math.abs(b)) + absolute;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Where two JSON values differ. */
export function* differences(stated: unknown, derived: unknown, path: string[] = []): Generator<Difference> {
  if (isObject(stated) && isObject(derived)) {
    for (const key of new Set([...Object.keys(derived), ...Object.keys(stated)])) {
      yield* differences(stated[key], derived[key], [...path, key]);
    }
    return;
  }
  if (stated === derived) return;
  if (typeof stated === "number" && typeof derived === "number" && agree(stated, derived)) return;
  yield { path: path.join("."), stated, derived };
}

const LONGEST_VALUE = 70;
const MOST_NAMED = 3;

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Sentences for the first few. `source` is what gave the derived value, with its verb: "the trail has". */
export function differencesInWords(found: Iterable<Difference>, source: string): string[] {
  const all = [...found];
  const sentences = all
    .slice(0, MOST_NAMED)
    .map(
      ({ path, stated, derived }) =>
        `It has ${shown(stated)}${path && ` at ${path}`}, where ${source} ${shown(derived)}.`,
    );
  const more = all.length - sentences.length;
  return more > 0
    ? [...sentences, `It differs in ${more} more ${more === 1 ? "place" : "places"}.`]
    : sentences;
}

import type { MethodSpec } from "../schema/types";

type Built = Map<unknown, unknown>;

let current: { built: Built; earlier?: Built } | undefined;

function within<Value>(sharing: typeof current, work: () => Value): Value {
  const outer = current;
  current = sharing;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/**
 * Does synchronous work whose fits share their priors: those that differ only in current data or in the vague part
 * build the informative prior, and fit its mixture, once. Nothing outlasts the work.
 */
export const sharingPriors = <Value>(work: () => Value): Value =>
  within(current ?? { built: new Map() }, work);

/** As `sharingPriors`, for one piece of work after another. Each keeps, for the next, just what it used. */
export function sharingInTurn(): typeof sharingPriors {
  let built: Built = new Map();
  return (work) => {
    const earlier = built;
    built = new Map();
    return within({ built, earlier }, work);
  };
}

export function shared<Value>(keyOf: () => unknown, build: () => Value): Value {
  if (!current) return build();
  const { built, earlier } = current;
  const key = keyOf();
  if (!built.has(key)) built.set(key, earlier?.has(key) ? earlier.get(key) : build());
  return built.get(key) as Value;
}

/** The key of an informative prior, which its vague part does not change. `history` is all else that it is built from. */
export const priorKey = (spec: MethodSpec, ...history: unknown[]): string =>
  JSON.stringify([history, { ...spec, robust: undefined }]);

let built: Map<unknown, unknown> | undefined;

/**
 * Does synchronous work whose fits share their priors: those that differ only in current data or in the vague part
 * build the informative prior, and fit its mixture, once. Nothing outlasts the work.
 */
export function sharingPriors<Value>(work: () => Value): Value {
  const outer = built;
  built ??= new Map();
  try {
    return work();
  } finally {
    built = outer;
  }
}

export function shared<Value>(keyOf: () => unknown, build: () => Value): Value {
  if (!built) return build();
  const key = keyOf();
  if (!built.has(key)) built.set(key, build());
  return built.get(key) as Value;
}

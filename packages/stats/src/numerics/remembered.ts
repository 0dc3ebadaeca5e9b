/** Computes each value once. Keys within 1e-9 count as one, since a rule can reach a node by different roundings. */
export function remembered<Value>(compute: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    const rounded = Math.round(key * 1e9);
    let value = known.get(rounded);
    if (value === undefined) known.set(rounded, (value = compute(key)));
    return value;
  };
}

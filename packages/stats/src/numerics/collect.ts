/**
 * `map` for hot paths. V8's own changes the kind of array that it returns once it is optimized, which makes V8 compile
 * every reader of that array again.
 */
export function collect<Item, Value>(
  items: readonly Item[],
  valueOf: (item: Item, index: number) => Value,
): Value[] {
  const values: Value[] = [];
  for (let index = 0; index < items.length; index++) values.push(valueOf(items[index]!, index));
  return values;
}

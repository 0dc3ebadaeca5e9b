export const isTree = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Equality of plain data, whatever the order of its keys. */
export function same(one: unknown, other: unknown): boolean {
  if (!isTree(one) || !isTree(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

const all = new Intl.ListFormat("en-GB");
const any = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "a, b and c". */
export const inList = (parts: Iterable<string>): string => all.format(parts);

/** "a, b or c". */
export const oneOfList = (parts: Iterable<string>): string => any.format(parts);

export const quotedNames = (named: { name: string }[]): string =>
  inList(named.map(({ name }) => `“${name}”`));

/** Without case or accents, which few people type. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Dashes and apostrophes part words, since a keyboard's are not those of print. */
export const wordsOf = (find: string): string[] =>
  folded(find)
    .split(/[\s\p{Pd}'’]+/u)
    .filter(Boolean);

export function hasWords(words: string[], text: string): boolean {
  const plain = folded(text);
  return words.every((word) => plain.includes(word));
}

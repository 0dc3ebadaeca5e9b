export const wordsOf = (find: string): string[] => find.toLowerCase().split(/\s+/).filter(Boolean);

export function hasWords(words: string[], text: string): boolean {
  const lower = text.toLowerCase();
  return words.every((word) => lower.includes(word));
}

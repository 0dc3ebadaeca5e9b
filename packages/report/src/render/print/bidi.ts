import { requireInstalled } from "../../installed";
import { RIGHT_TO_LEFT } from "../characters";
import { advanceOf, type FontRun } from "./fonts";

type Embedding = { levels: Uint8Array };

const bidi: {
  getEmbeddingLevels(text: string, direction?: "ltr" | "rtl"): Embedding;
  getReorderedIndices(text: string, embedding: Embedding): number[];
  getMirroredCharacter(character: string): string | null;
} = requireInstalled("bidi-js")();

export const hasRightToLeft = (runs: FontRun[]) => runs.some(({ text }) => RIGHT_TO_LEFT.test(text));

/**
 * One line's runs, from left to right. The font engine turns each Hebrew or Arabic word round as it shapes it,
 * so a word keeps its letters' order here.
 */
export function visualOrder<Run extends FontRun>(runs: Run[], direction?: "ltr" | "rtl"): Run[] {
  if (!direction && !hasRightToLeft(runs)) return runs;
  const line = runs.map(({ text }) => text).join("");
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const places: number[] = [];
  bidi.getReorderedIndices(line, embedding).forEach((index, place) => (places[index] = place));
  let start = 0;
  const units = runs.flatMap((run) =>
    (run.text.match(/[\p{L}\p{M}\u200c]+|[^]/gu) ?? []).map((text) => {
      const index = start;
      start += text.length;
      const mirrored = embedding.levels[index]! % 2 === 1 && bidi.getMirroredCharacter(text);
      return { place: places[index]!, run: { ...run, text: mirrored || text } };
    }),
  );
  return units.sort((a, b) => a.place - b.place).map(({ run }) => run);
}

/** Breaks a text at spaces into lines of at most `width` ems: words can be put in order only line by line. */
export function breakLines<Run extends FontRun>(runs: Run[], width: number): Run[][] {
  const words: Run[][] = [[]];
  for (const run of runs)
    for (const text of run.text.split(/(?<=[ \n])/)) {
      words.at(-1)!.push({ ...run, text });
      if (/[ \n]$/.test(text)) words.push([]);
    }
  const lines: Run[][] = [[]];
  let used = 0;
  const startLine = () => {
    lines.push([]);
    used = 0;
  };
  for (const word of words) {
    const parts = word.map((run) => ({ ...run, text: run.text.replace("\n", "") }));
    const advance = parts.reduce((sum, run) => sum + advanceOf(run), 0);
    if (used > 0 && used + advance > width) startLine();
    lines.at(-1)!.push(...parts);
    used += advance;
    if (word.at(-1)?.text.endsWith("\n")) startLine();
  }
  return lines;
}

/** Cuts a text where its direction changes. */
export function directionalRuns(text: string): { text: string; rightToLeft?: true }[] {
  if (!RIGHT_TO_LEFT.test(text)) return text ? [{ text }] : [];
  const directions = bidi
    .getEmbeddingLevels(text)
    .levels.map((level) => level % 2)
    .join("");
  return [...directions.matchAll(/0+|1+/g)].map(({ 0: run, index }) => ({
    text: text.slice(index, index + run.length),
    rightToLeft: run.startsWith("1") || undefined,
  }));
}

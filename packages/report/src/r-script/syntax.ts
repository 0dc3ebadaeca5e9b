import type { ComponentSpec, ProperSpec } from "@priorwork/stats/schema";

export const number = (value: number): string => String(Number(value.toPrecision(15)));

const PER_LINE = 12;

export function vector(values: number[]): string {
  if (values.length === 1) return number(values[0]!);
  const parts = values.map(
    (value, index) => (index > 0 && index % PER_LINE === 0 ? "\n    " : " ") + number(value),
  );
  return `c(${parts.join(",").trimStart()})`;
}

/** Whatever the words hold, they stay inside one string, which reads the same in any locale. */
export const text = (words: string): string =>
  `"${words
    .replace(/[\0\p{Cs}]/gu, "\ufffd")
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/gu, (character) => `\\U{${character.codePointAt(0)!.toString(16)}}`)}"`;

export const texts = (list: (string | number)[]): string => `c(${list.map(String).map(text).join(", ")})`;

/** Whatever the words hold, they stay inside comments. */
const comment = (words: string): string[] =>
  words.split(/[\n\r\u2028\u2029]+/).map((line) => `# ${line.replace(/\p{Cc}/gu, " ")}`.trimEnd());

/** Blocks of lines, set apart, under a heading. */
export function script(heading: string, engine: "JAGS" | "RBesT", blocks: string[][]): string {
  const opening = [
    ...comment(heading),
    `# An independent check with ${engine === "JAGS" ? "JAGS and the package rjags" : "the package RBesT"}. Run it with Rscript.`,
  ];
  const library = [`suppressMessages(library(${engine === "JAGS" ? "rjags" : engine}))`];
  return [opening, library, ...blocks]
    .flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : []))
    .join("\n");
}

export const indent = (lines: string[]): string[] => lines.map((line) => (line ? `  ${line}` : line));

/** A distribution as columns, with a gamma's rate and weights that sum to one. Parts without weight are left out. */
export function columnsOf(spec: ProperSpec) {
  const parts: (ComponentSpec & { weight: number })[] =
    spec.family === "mixture" ? spec.components.filter(({ weight }) => weight > 0) : [{ ...spec, weight: 1 }];
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  const pairs = parts.map((part): [number, number] => {
    if (part.family === "beta") return [part.a, part.b];
    return part.family === "normal" ? [part.mean, part.sd] : [part.shape, part.rate ?? 1 / part.scale!];
  });
  return {
    family: parts[0]!.family,
    weights: parts.map(({ weight }) => weight / total),
    first: pairs.map(([first]) => first),
    second: pairs.map(([, second]) => second),
  };
}

import { linear } from "../formula/linear";
import { parseFormula } from "../formula/parse";
import type { Span } from "../typeset";
import { breakLines } from "./bidi";
import { type FontRun, fontRuns, type Look, widthOf } from "./fonts";

export const STYLE_LOOKS = {
  strong: { bold: true },
  emphasis: { italic: true },
  code: { family: "mono" },
} as const;

/** Near enough for measuring: a formula counts as plain text. */
export const measuredRuns = (spans: Span[], look: Look): FontRun[] =>
  spans.flatMap((span) => {
    if (span.kind === "math")
      return linear(parseFormula(span.tex)).flatMap(({ text }) => fontRuns(text, look));
    return fontRuns(
      span.text,
      span.kind === "text" && span.style ? { ...look, ...STYLE_LOOKS[span.style] } : look,
    );
  });

/** How many lines a text takes, where each holds `ems`. */
export const lineCount = (spans: Span[], look: Look, ems: number): number =>
  breakLines(measuredRuns(spans, look), ems).reduce(
    (count, line) => count + Math.max(1, Math.ceil(widthOf(line) / (ems + 1))),
    0,
  );

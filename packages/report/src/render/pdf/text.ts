import type { ContentText } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { startsRightToLeft } from "../characters";
import { linear } from "../formula/linear";
import { parseFormula } from "../formula/parse";
import { breakLines, hasRightToLeft, visualOrder } from "../print/bidi";
import { type FontRun, fontRuns, type Look } from "../print/fonts";
import { SIZES, TEXT_WIDTH } from "../print/paper";
import type { Span } from "../typeset";

/** `width` is the room that the text has. */
export type Setting = Partial<Look> & { size?: number; colour?: string; width?: number };

type Run = FontRun & { style?: Omit<ContentText, "text"> };

/** pdfmake sets scripts at 58%, which is too small to read. */
const SCRIPT_SIZE = 0.72 / 0.58;
const LINE_HEIGHT = 1.25;

function runsOf(span: Span, look: Look, size: number): Run[] {
  const styled = (text: string, change: Partial<Look>, style?: Run["style"]) =>
    fontRuns(text, { ...look, ...change }).map((run) => ({ ...run, style }));
  switch (span.kind) {
    case "link":
      return styled(span.text, {}, { link: span.href, color: PRINT_COLOURS.accent });
    case "reference":
      return styled(span.text, {}, { linkToDestination: span.target.anchor, color: PRINT_COLOURS.accent });
    case "math":
      return linear(parseFormula(span.tex)).flatMap(({ text, italic, script, accented }) =>
        styled(
          text,
          // Only the mathematical font can put an accent on any letter.
          { family: accented ? "math" : "serif", italic },
          script && { [script]: true, fontSize: SCRIPT_SIZE * size, noWrap: true },
        ),
      );
    case "text":
      if (span.style === "code")
        return styled(span.text, { family: "mono" }, { fontSize: Math.min(size, 0.77 * SIZES.body) });
      return styled(span.text, span.style ? { [span.style === "strong" ? "bold" : "italic"]: true } : {});
  }
}

/** pdfmake knows neither fallback fonts nor right-to-left text, so it is given each run's font, in order. */
export function textNode(spans: Span[], setting: Setting = {}): ContentText {
  const { size = SIZES.body, colour, width = TEXT_WIDTH, family = "serif", bold, italic } = setting;
  let runs = spans.flatMap((span) => runsOf(span, { family, bold, italic }, size));
  const direction = startsRightToLeft(runs.map(({ text }) => text).join("")) ? "rtl" : "ltr";
  let isRightAligned = false;
  if (hasRightToLeft(runs)) {
    const lines = breakLines(runs, (width - 1) / size);
    const newline = fontRuns("\n", { family });
    runs = lines.flatMap((line, index) => [...(index > 0 ? newline : []), ...visualOrder(line, direction)]);
    isRightAligned = direction === "rtl" && lines.length > 1;
  }
  return {
    text: runs.map(({ text, face, style }) => ({ text, font: face.name, ...style })),
    fontSize: size,
    lineHeight: LINE_HEIGHT,
    preserveLeadingSpaces: true,
    color: colour,
    ...(isRightAligned && { alignment: "right" }),
  };
}

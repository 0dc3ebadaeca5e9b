import type { ContentText } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { startsRightToLeft } from "../characters";
import { linear } from "../formula/linear";
import { parseFormula } from "../formula/parse";
import { breakLines, hasRightToLeft, visualOrder } from "../print/bidi";
import { type FontRun, fontRuns, type Look, widthOf } from "../print/fonts";
import { STYLE_LOOKS } from "../print/measure";
import { SIZES, TEXT_WIDTH } from "../print/paper";
import type { Span } from "../typeset";

/** `width` is the room that the text has. */
export type Setting = Partial<Look> & { size?: number; colour?: string; width?: number };

type Run = FontRun & { style?: Omit<ContentText, "text"> };

/** The size that pdfmake gives a script, which is too small to read. */
const SCRIPT = 0.58;

const TALL = /[\p{Lu}\dbdfhkltβδζθλξϕψ]/u;
const RAISED_MARK = 0.68;

/** A letter, and its mark drawn back over it. The fonts' own combining marks collide with tall letters. */
function accented(letter: Run[], written: string, size: number): Run[] {
  const isTall = TALL.test(letter[0]?.text ?? "");
  // Only a script can be raised, and a script's hat is too small to see.
  const mark = fontRuns(isTall ? written.replace("ˆ", "^") : written, { family: "serif" });
  const [below, above] = [size * widthOf(letter), size * widthOf(mark) * (isTall ? RAISED_MARK : 1)];
  const back = (below + above) / 2 - size * (isTall ? 0.14 : 0.06);
  const raised = isTall && { sup: true, fontSize: (size * RAISED_MARK) / SCRIPT };
  return [
    ...letter.map((run) => ({ ...run, style: { noWrap: true, characterSpacing: -back } })),
    ...mark.map((run) => ({ ...run, style: { noWrap: true, characterSpacing: back - above, ...raised } })),
  ];
}

function runsOf(span: Span, look: Look, size: number): Run[] {
  const styled = (text: string, change: Partial<Look>, style?: Run["style"]) =>
    fontRuns(text, { ...look, ...change }).map((run) => ({ ...run, style }));
  switch (span.kind) {
    case "link":
      return styled(span.text, {}, { link: span.href, color: PRINT_COLOURS.accent });
    case "reference":
      return styled(span.text, {}, { linkToDestination: span.target.anchor, color: PRINT_COLOURS.accent });
    case "math":
      return linear(parseFormula(span.tex)).flatMap(({ text, italic, script, mark = "" }) => {
        const type = { family: "serif", italic } as const;
        if (script)
          return styled(text + mark, type, {
            [script]: true,
            fontSize: (0.72 * size) / SCRIPT,
            noWrap: true,
          });
        return mark ? accented(styled(text, type), mark, size) : styled(text, type);
      });
    case "text":
      return styled(
        span.text,
        span.style ? STYLE_LOOKS[span.style] : {},
        span.style === "code" ? { fontSize: SIZES.code } : {},
      );
  }
}

/** pdfmake would shape what is left of an endless word again for each line, which takes seconds. */
const fragmentsOf = ({ text, face, style }: Run): ContentText[] =>
  text.split(/(\S{200,})/).map((part, index) => ({
    text: part,
    font: face.name,
    ...style,
    ...(index % 2 === 1 && { wordBreak: "break-all" }),
  }));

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
    text: runs.flatMap(fragmentsOf),
    fontSize: size,
    preserveLeadingSpaces: true,
    color: colour,
    ...(isRightAligned && { alignment: "right" }),
  };
}

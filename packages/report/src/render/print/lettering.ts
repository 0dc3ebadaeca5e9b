import { visualOrder } from "./bidi";
import { advanceOf, type FontRun, fontRuns, widthOf } from "./fonts";
import { element, escapeXml, type Label } from "./svg";

export type PlacedRun = FontRun & { x: number; y: number; size: number };

/** Where each of a label's fonts starts. */
export function placeLabel({ text, x, y, size, bold, anchor }: Label): PlacedRun[] {
  const runs = visualOrder(fontRuns(text, { family: "sans", bold }));
  let pen = x - size * widthOf(runs) * (anchor === "end" ? 1 : anchor === "middle" ? 0.5 : 0);
  return runs.map((run) => {
    const placed = { ...run, x: pen, y, size };
    pen += size * advanceOf(run);
    return placed;
  });
}

/** Text in the one font file that draws it. SVG would drop the spaces before it, and join those in it. */
export function asText({ text, face, x, y, size }: PlacedRun): string {
  const words = text.trimStart();
  const start = x + size * face.advance(text.slice(0, text.length - words.length));
  const type = { x: start, y, "font-size": size, "font-family": face.name };
  return element("text", type, escapeXml(words.replace(/ (?= )/g, "\u00a0")));
}

/** Text as shapes, which need no font. */
export function asOutlines({ text, face: { font }, x, y, size }: PlacedRun): string {
  const scale = size / font.unitsPerEm;
  const { glyphs, positions } = font.layout(text);
  let pen = x;
  const paths = glyphs.map(({ path }, index) => {
    const { xAdvance, xOffset, yOffset } = positions[index]!;
    const placed = path.transform(scale, 0, 0, -scale, pen + scale * xOffset, y - scale * yOffset);
    pen += scale * xAdvance;
    return placed.toSVG();
  });
  return `<path d="${paths.join("")}"/>`;
}

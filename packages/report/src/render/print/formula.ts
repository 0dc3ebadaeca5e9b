import { PRINT_COLOURS } from "../../charts/colours";
import { type Formula, gapBetween, parseFormula } from "../formula/parse";
import { advanceOf, fontRuns, type Look } from "./fonts";
import { asText } from "./lettering";
import { SIZES } from "./paper";
import { element, svgFile } from "./svg";

/** A part of a formula, reaching `above` and `below` its baseline. */
type Box = { width: number; above: number; below: number; svg: string };
type Placed = [box: Box, x: number, raise: number];

/** The height of a fraction's bar, in ems. */
const AXIS = 0.26;
const SCRIPT = 0.72;

function glyphs(text: string, size: number, look: Look): Box {
  const box = { width: 0, above: 0, below: 0, svg: "" };
  for (const run of fontRuns(text, look)) {
    const { font } = run.face;
    const { maxY, minY } = font.layout(run.text).bbox;
    box.svg += asText({ ...run, x: box.width, y: 0, size });
    box.width += size * advanceOf(run);
    box.above = Math.max(box.above, (size * maxY) / font.unitsPerEm);
    box.below = Math.max(box.below, (-size * minY) / font.unitsPerEm);
  }
  return look.italic ? { ...box, width: box.width + 0.04 * size } : box;
}

const combine = (parts: Placed[]): Box => ({
  width: Math.max(0, ...parts.map(([box, x]) => x + box.width)),
  above: Math.max(0, ...parts.map(([box, , raise]) => box.above + raise)),
  below: Math.max(0, ...parts.map(([box, , raise]) => box.below - raise)),
  svg: parts
    .map(([box, x, raise]) => element("g", { transform: `translate(${x} ${-raise})` }, box.svg))
    .join(""),
});

const space = (width: number): Box => ({ width, above: 0, below: 0, svg: "" });

function inRow(boxes: Box[]): Box {
  let pen = 0;
  return combine(boxes.map((box) => [box, (pen += box.width) - box.width, 0]));
}

function centred(layers: [box: Box, raise: number][]): Box {
  const width = Math.max(...layers.map(([box]) => box.width));
  return combine(layers.map(([box, raise]) => [box, (width - box.width) / 2, raise]));
}

const stroke = (d: string, width: number, above = 0): Box => ({
  ...space(width),
  above,
  svg: element("path", {
    d,
    fill: "none",
    stroke: PRINT_COLOURS.text,
    strokeWidth: 0.55,
    strokeLinejoin: "round",
  }),
});

/** A sign made `height` high, about the axis. It widens less than it grows. */
function stretched(text: string, size: number, height: number, widening: number): Box {
  const sign = glyphs(text, size, { family: "math" });
  const factor = Math.max(1, height / (sign.above + sign.below));
  const wider = factor ** widening;
  const svg = element("g", { transform: `scale(${wider} ${factor})` }, sign.svg);
  const grown = { width: wider * sign.width, above: factor * sign.above, below: factor * sign.below, svg };
  return combine([[grown, 0, AXIS * size - (grown.above - grown.below) / 2]]);
}

function withScripts(node: Extract<Formula, { kind: "scripts" }>, size: number): Box {
  const base = set(node.base, size);
  const small = Math.max(SCRIPT * size, 6);
  const [sub, sup] = [node.sub, node.sup].map((part) => (part ? set(part, small, true) : space(0))) as [
    Box,
    Box,
  ];
  if (node.base.kind === "operator" && node.base.text !== "∫")
    return centred([
      [base, 0],
      [sub, -base.below - 0.15 * size - sub.above],
      [sup, base.above + 0.2 * size + sup.below],
    ]);
  const isTall =
    node.base.kind === "fenced" || node.base.kind === "operator" || node.base.kind === "fraction";
  const raise = Math.max(0.4 * size, sup.below + 0.15 * size, isTall ? base.above - 0.4 * size : 0);
  const clear = node.sup ? sub.above - (raise - sup.below) + 0.15 * size : 0;
  const drop = Math.max(0.2 * size, clear, isTall ? base.below : 0);
  const tuck = node.base.kind === "operator" ? 0.45 * base.width : 0;
  return combine([
    [base, 0, 0],
    [sub, base.width - tuck, -drop],
    [sup, base.width, raise],
  ]);
}

function set(node: Formula, size: number, isTight = false): Box {
  switch (node.kind) {
    case "symbol":
      return glyphs(node.text, size, { family: "serif", italic: node.role === "variable" });
    case "operator":
      return stretched(node.text, size, (node.text === "∫" ? 2.1 : 1.35) * size, node.text === "∫" ? 0.6 : 1);
    case "space":
      return space(node.width * size);
    case "row":
      return inRow(
        node.items.flatMap((item, index) => [
          space(index > 0 && !isTight ? size * gapBetween(node.items[index - 1]!, item) : 0),
          set(item, size, isTight),
        ]),
      );
    case "scripts":
      return withScripts(node, size);
    case "fraction": {
      const [top, bottom] = [set(node.above, size, isTight), set(node.below, size, isTight)];
      const width = Math.max(top.width, bottom.width) + 0.2 * size;
      const fraction = centred([
        [top, (AXIS + 0.18) * size + Math.max(top.below, 0.2 * size)],
        [stroke(`M0 0H${width}`, width), AXIS * size],
        [bottom, (AXIS - 0.2) * size - Math.max(bottom.above, 0.68 * size)],
      ]);
      return inRow([space(0.12 * size), fraction, space(0.12 * size)]);
    }
    case "root": {
      const body = set(node.body, size, isTight);
      const [top, foot, hook] = [
        Math.max(body.above, 0.6 * size) + 0.2 * size,
        body.below + 0.08 * size,
        0.7 * size,
      ];
      const end = hook + body.width + 0.15 * size;
      const d = `M0 ${foot - 0.4 * size}l${0.2 * hook} ${-0.1 * size}L${0.5 * hook} ${foot}L${0.92 * hook} ${-top}H${end}`;
      return combine([
        [stroke(d, end, top), 0, 0],
        [body, hook + 0.05 * size, 0],
      ]);
    }
    case "accent": {
      const body = set(node.body, size, isTight);
      const mark = glyphs(node.mark, size, { family: "math" });
      const x = (body.width - mark.width) / 2 + 0.15 * body.above;
      return {
        ...combine([
          [body, 0, 0],
          [mark, x, body.above - 0.46 * size],
        ]),
        width: body.width,
      };
    }
    case "fenced": {
      const body = set(node.body, size, isTight);
      const plain = (text: string) => glyphs(text, size, { family: "serif" });
      if (!node.grows) return inRow([plain(node.open), body, plain(node.close)]);
      const height = 2 * Math.max(body.above - AXIS * size, body.below + AXIS * size);
      return inRow([
        space(0.1 * size),
        stretched(node.open, size, height, 0.35),
        body,
        stretched(node.close, size, height, 0.35),
      ]);
    }
  }
}

/** A displayed formula, made smaller if it is wider than `room`. */
export function formulaSvg(tex: string, room: number) {
  const box = set(parseFormula(tex), SIZES.body);
  const [width, height] = [box.width + 4, box.above + box.below + 4];
  const placed = element(
    "g",
    { transform: `translate(2 ${box.above + 2})`, fill: PRINT_COLOURS.text },
    box.svg,
  );
  const scale = Math.min(1, room / width);
  return { svg: svgFile(width, height, placed), width: scale * width, height: scale * height };
}

import { Fragment, isValidElement, type ReactNode } from "react";
import { type Chart, drawChart } from "../../charts/chart";
import { printColour } from "../../charts/colours";
import { CurveShape } from "../../charts/curve-shape";
import { requireInstalled } from "../../installed";
import { legible } from "../characters";
import { TEXT_HEIGHT, TEXT_WIDTH } from "./paper";

type Props = Record<string, unknown> & { children?: ReactNode };

/** A chart's text, with all that it inherits worked out: the readers of SVG differ most over text. */
export type Label = { text: string; x: number; y: number; size: number; bold: boolean; anchor: string };
export type Lettering = (label: Label) => string;

const INHERITED = ["fontSize", "fontWeight", "textAnchor", "dominantBaseline"];
const OMITTED = new Set([...INHERITED, "children", "style", "role", "aria-label", "display", "paintOrder"]);

export const escapeXml = (text: string) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Hundredths of a pixel are enough, and keep the files small. */
const rounded = (value: string) => value.replace(/(\.\d\d)\d+(?![\de])/g, "$1");

export function element(name: string, props: Record<string, unknown>, inside = ""): string {
  const attributes = Object.entries(props).flatMap(([key, value]) => {
    if (OMITTED.has(key) || (typeof value !== "string" && typeof value !== "number")) return [];
    const attribute = key === "viewBox" ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [` ${attribute}="${escapeXml(rounded(printColour(String(value))))}"`];
  });
  return `<${name}${attributes.join("")}>${inside}</${name}>`;
}

export const svgFile = (width: number, height: number, inside: string) =>
  element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` },
    inside,
  );

function textOf(
  { x = 0, y = 0, dy = "0", children, ...paint }: Props,
  type: Props,
  lettering: Lettering,
): string {
  const words = [children].flat().filter((child) => typeof child === "string" || typeof child === "number");
  const text = legible(words.join("")).replace(/[\n\t]/g, " ");
  if (!text) return "";
  const size = Number(type.fontSize);
  const drop = Number.parseFloat(String(dy)) + (type.dominantBaseline === "central" ? 0.35 : 0);
  const letters = lettering({
    text,
    size,
    x: Number(x),
    y: Number(y) + drop * size,
    bold: Number(type.fontWeight) >= 600,
    anchor: String(type.textAnchor),
  });
  // Few readers know paint-order, so a halo is drawn first, by itself.
  return (
    (paint.paintOrder ? element("g", paint, letters) : "") +
    element("g", { ...paint, stroke: "none" }, letters)
  );
}

const recharts: { getPath(shape: Props): string } = requireInstalled("recharts/lib/shape/Curve");

/** The component needs hooks, so its path comes from the function that it calls. */
const curveOf = ({ type, layout, points, baseLine, ...paint }: Props) =>
  element("path", { ...paint, d: recharts.getPath({ type, layout, points, baseLine }) });

// Next.js keeps react-dom/server out of its server code, and charts are plain functions that need none of it.
function markup(node: ReactNode, outer: Props, lettering: Lettering): string {
  if (Array.isArray(node)) return node.map((child) => markup(child, outer, lettering)).join("");
  if (!isValidElement<Props>(node) || node.type === "title") return "";
  const { type, props } = node;
  if (type === CurveShape) return curveOf(props);
  if (type === Fragment) return markup(props.children, outer, lettering);
  if (typeof type !== "string") return markup((type as (props: Props) => ReactNode)(props), outer, lettering);
  const inherited = Object.fromEntries(INHERITED.map((key) => [key, props[key] ?? outer[key]]));
  if (type === "text") return textOf(props, inherited, lettering);
  const inside = markup(props.children, inherited, lettering);
  return type === "svg" ? element("g", { fill: props.fill }, inside) : element(type, props, inside);
}

/** Leaves room for a heading and the caption. */
const TALLEST = TEXT_HEIGHT - 150;

/** In points. */
export function sizeOnPaper({ width, height }: { width: number; height: number }) {
  const scale = Math.min(TEXT_WIDTH / width, TALLEST / height);
  return { width: scale * width, height: scale * height };
}

/** A chart as an SVG file with literal colours, and its size on paper. */
export function chartSvg(chart: Chart, lettering: Lettering) {
  const { drawing, width, height } = drawChart(chart);
  const svg = svgFile(width, height, markup(drawing, { fontSize: 12, textAnchor: "start" }, lettering));
  return { svg, ...sizeOnPaper({ width, height }) };
}

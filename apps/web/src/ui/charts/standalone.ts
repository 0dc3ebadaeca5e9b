const SVG = "http://www.w3.org/2000/svg";
const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
];
const TYPE = ["font-size", "font-weight", "text-anchor", "dominant-baseline"];
const FONT = "Inter, Helvetica, Arial, sans-serif";
const MARGIN = 16;
const PIXELS_PER_UNIT = 3;

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const node = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.textContent = text;
  return node;
}

/** A mixed colour, in the notation that every SVG reader knows. */
const asRgb = (paint: string) =>
  paint.replace(/^color\(srgb ([^/]+)\)$/, (_, channels: string) => {
    const bytes = channels.split(" ").map((channel) => Math.round(255 * Number(channel)));
    return `rgb(${bytes.join(", ")})`;
  });

/** A copy that needs no style sheet. */
function inlined(source: SVGSVGElement, origin: DOMRect): SVGElement {
  const { left, top, width, height } = source.getBoundingClientRect();
  const copy = element("svg", {
    x: left - origin.left,
    y: top - origin.top,
    width,
    height,
    overflow: "visible",
  });
  copy.append(...[...source.children].map((child) => child.cloneNode(true)));
  const copies = copy.querySelectorAll("*");
  source.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    const node = copies.item(index);
    for (const name of ["class", "style"]) node.removeAttribute(name);
    for (const name of [...PAINT, ...TYPE])
      node.setAttribute(name, asRgb(style.getPropertyValue(name).replaceAll("px", "")));
  });
  return copy;
}

/** Each line of a block of text, where the page put it. */
function textLines(block: Element, origin: DOMRect): SVGElement[] {
  const { color, fontSize, fontWeight } = getComputedStyle(block);
  const lines = new Map<number, { x: number; words: string[] }>();
  for (const node of block.childNodes) {
    if (!(node instanceof Text)) continue;
    for (const word of node.data.matchAll(/[^\s-]+-?\s?|-/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + 1);
      const box = range.getBoundingClientRect();
      const y = Math.round(box.top + 0.78 * box.height - origin.top);
      const line = lines.get(y) ?? { x: box.left - origin.left, words: [] };
      line.words.push(word[0]);
      lines.set(y, line);
    }
  }
  const type = { fill: color, "font-size": fontSize, "font-weight": fontWeight };
  return [...lines].map(([y, { x, words }]) => element("text", { x, y, ...type }, words.join("")));
}

export type Picture = { svg: string; width: number; height: number };

/** Puts text under the frame, where the browser wraps it, without moving anything on the page. */
function hangBelow(frame: HTMLElement, text: string): HTMLElement {
  const note = frame.appendChild(document.createElement("p"));
  note.textContent = text;
  note.dataset.export = "text";
  note.style.cssText = `position: absolute; inset: 100% ${MARGIN}px auto; font-size: var(--text-xs)`;
  return note;
}

/** The frame's title, legend and plot as one SVG file, on white whatever the theme, since it is bound for a page. */
export function standalone(frame: HTMLElement, footnote: string): Picture {
  frame.style.colorScheme = "light";
  const note = hangBelow(frame, footnote);
  const origin = frame.getBoundingClientRect();
  const below = footnote ? note.offsetHeight + MARGIN : 0;
  const [width, height] = [Math.ceil(origin.width) + MARGIN, Math.ceil(origin.height) + below];
  const root = element("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT });
  root.append(element("rect", { width, height, fill: "#fff" }));
  for (const drawing of frame.querySelectorAll<SVGSVGElement>("[data-export] svg:not(.lucide)"))
    root.append(inlined(drawing, origin));
  for (const block of frame.querySelectorAll("[data-export=text]"))
    if (block.getClientRects().length > 0) root.append(...textLines(block, origin));
  note.remove();
  frame.style.colorScheme = "";
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}

export async function toPng({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PIXELS_PER_UNIT, height * PIXELS_PER_UNIT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

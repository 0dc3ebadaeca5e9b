import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { ImageRun } from "docx";
import type { Chart } from "../../charts/chart";
import { readInstalled } from "../../installed";
import { asOutlines, placeLabel } from "../print/lettering";
import { chartSvg, element, escapeXml, type Label } from "../print/svg";
import type { Titled } from "../typeset";
import { FONTS } from "./styles";

const DOTS_PER_POINT = 150 / 72;
const PIXELS_PER_POINT = 96 / 72;

let started: Promise<void> | undefined;

/** Comes before any picture. */
export const startRasterizer = () => (started ??= initWasm(readInstalled("@resvg/resvg-wasm/index_bg.wasm")));

const liveText = ({ text, x, y, size, bold, anchor }: Label) =>
  element(
    "text",
    {
      x,
      y,
      "font-family": `${FONTS.sans}, sans-serif`,
      "font-size": size,
      "font-weight": bold ? "bold" : "normal",
      "text-anchor": anchor,
    },
    escapeXml(text),
  );

function toPng(svg: string, width: number): Uint8Array {
  const fitTo = { mode: "width", value: Math.round(DOTS_PER_POINT * width) } as const;
  const drawing = new Resvg(svg, { fitTo, background: "white" });
  const image = drawing.render();
  const png = image.asPng();
  // WebAssembly's memory is not collected.
  image.free();
  drawing.free();
  return png;
}

/** A vector picture, with pixels for the programs that cannot show one. */
export function pictureOf(chart: Chart, { title, label, number }: Titled): ImageRun {
  const { svg, width, height } = chartSvg(chart, liveText);
  const outlined = chartSvg(chart, (text) => placeLabel(text).map(asOutlines).join(""));
  return new ImageRun({
    type: "svg",
    data: Buffer.from(svg),
    fallback: { type: "png", data: toPng(outlined.svg, width) },
    transformation: { width: PIXELS_PER_POINT * width, height: PIXELS_PER_POINT * height },
    altText: { id: number, name: label, description: title },
  });
}

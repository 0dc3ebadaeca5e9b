import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { PRINT_COLOURS } from "../../charts/colours";
import { readInstalled } from "../../installed";
import type { Document } from "../../model";
import { DocumentPage } from "./document-page";

const MATH_FONT = "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

function styles(): string {
  const colours = Object.entries(PRINT_COLOURS).map(([name, colour]) => `--${name}: ${colour};`);
  const sheets = ["standalone.css", "page.css"].map((name) => readInstalled(`../src/render/page/${name}`));
  const font = `data:font/woff2;base64,${readInstalled(MATH_FONT).toString("base64")}`;
  return [`:root { ${colours.join(" ")} }`, ...sheets].join("\n").replace(MATH_FONT, font);
}

/** The page as one file, which loads nothing and runs no script. */
export function renderHtml(document: Document): Uint8Array {
  const head = createElement(
    "head",
    null,
    createElement("meta", { charSet: "utf-8" }),
    createElement("meta", { httpEquiv: "Content-Security-Policy", content: POLICY }),
    createElement("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    createElement("title", null, `${document.title}: ${document.subtitle}`),
    createElement("style", { dangerouslySetInnerHTML: { __html: styles() } }),
  );
  const body = createElement(
    "body",
    null,
    createElement("main", null, createElement(DocumentPage, { document })),
  );
  return Buffer.from(
    `<!doctype html>${renderToStaticMarkup(createElement("html", { lang: "en" }, head, body))}`,
  );
}

import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { ALPHABETS, HASH, sampleDocument } from "../../sample";
import { DocumentPage } from ".";

const htmlOf = (draft: boolean) =>
  renderToStaticMarkup(createElement(DocumentPage, { document: sampleDocument(7, draft) }));
const html = htmlOf(true);

test("text stays text", () => {
  expect(html).toContain("First line\nSecond line");
  expect(html).toContain("&lt;b&gt;&amp;amp;&lt;/b&gt;");
  expect(html).not.toContain("<b>");
  for (const names of Object.values(ALPHABETS)) expect(html).toContain(names);
});

test("every link within the page has one target", () => {
  const anchors = [...html.matchAll(/href="#(\w+)"/g)];
  expect(anchors.length).toBeGreaterThan(20);
  for (const [, anchor] of anchors) expect(html.split(` id="${anchor}"`)).toHaveLength(2);
});

test("formulas are MathML, and charts are drawn", () => {
  expect(html).toContain("<msup><mi>σ</mi><mn>2</mn></msup>");
  expect(html.match(/role="img"/g)).toHaveLength(7);
  expect(html).not.toContain("NaN");
});

test("the stamp is shown, with the draft mark until it is signed", () => {
  expect(html).toMatch(new RegExp(`<footer>.*DRAFT.*Version 3 · Amended before unblinding.*${HASH}`));
  expect(htmlOf(false)).not.toContain("DRAFT");
});

import { extractText, getDocumentProxy } from "unpdf";
import { beforeAll, expect, test } from "vitest";
import { paragraph, section } from "../../model";
import { ALPHABETS, AWKWARD, HASH, MARKUP, sampleDocument } from "../../sample";
import { renderPdf } from ".";

const pagesOf = async (bytes: Uint8Array) => (await extractText(new Uint8Array(bytes))).text;
const packed = (text: string) => text.replace(/\s/g, "");

let bytes: Uint8Array;
let pages: string[];
beforeAll(async () => {
  bytes = await renderPdf(sampleDocument());
  pages = await pagesOf(bytes);
});

test("every page has its number, the version, its label and its hash, and the draft mark", () => {
  expect(pages.length).toBeGreaterThan(8);
  for (const [index, page] of pages.entries())
    for (const text of [
      `Page ${index + 1} of ${pages.length}`,
      "Version 3 · Amended before unblinding",
      HASH,
      "DRAFT",
    ])
      expect(page).toContain(text);
});

test("a signed document is not marked as a draft", async () => {
  expect((await pagesOf(await renderPdf(sampleDocument(1, false)))).join()).not.toContain("DRAFT");
});

test("text comes back as written, in every alphabet", () => {
  const all = pages.join("\n");
  expect(all).toContain("First line\nSecond line\n");
  expect(all).toContain(MARKUP);
  expect(all).toContain("A bell [U+0007] and a rune [U+16A0].");
  expect(packed(all)).toContain(HASH.repeat(3));
  // Word by word, since this reader takes Hebrew and Arabic words from the left.
  for (const word of Object.values(ALPHABETS).flatMap((names) => names.split(" ")))
    expect(packed(all)).toContain(word);
});

test("cross-references, formulas and charts are text", () => {
  const all = packed(pages.join());
  for (const text of [
    "lead to Section 2, Table 2 and Figure 1.",
    "See (1) and [1].",
    "Beta(ak, bk)",
    "Type I error (%)",
    "A <b> & C",
  ])
    expect(all).toContain(packed(text));
  expect(pages.join()).toContain("Difference θ (percentage points)");
});

test("the contents give the page of each heading and caption", () => {
  const entries = [...pages[1].matchAll(/^([\d.]+|(?:Table|Figure)\s\d+) (.+) (\d+)$/gm)];
  expect(entries).toHaveLength(13 + 3 + 7);
  for (const [, number, title, page] of entries)
    expect(packed(pages[Number(page) - 1])).toMatch(new RegExp(`${packed(number)}\\.?${packed(title)}`));
});

test("contents that just fill their page leave no blank one", async () => {
  for (let length = 38; length <= 46; length++) {
    const sections = Array.from({ length }, () => section("Chapter", paragraph("Text")));
    const [, ...rest] = await pagesOf(await renderPdf({ ...sampleDocument(1), sections }));
    for (const page of rest) expect(page, `${length} sections`).toMatch(/Chapter|Text/);
  }
});

test("a long table repeats its heading, and a wide one loses no cell", () => {
  const holding = pages.filter((page) => /Study \d+/.test(page));
  expect(holding.length).toBeGreaterThan(1);
  for (const page of holding) expect(page).toContain("Source Patients Finding");
  expect(pages.join().match(/\(0\.1 to 9\.9\)/g)).toHaveLength(30);
});

test("awkward content stays within the margins, and none is lost", async () => {
  const pdf = await getDocumentProxy(new Uint8Array(await renderPdf(AWKWARD)));
  let all = "";
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    for (const item of items.filter((item) => "str" in item).filter(({ str }) => str.trim())) {
      expect(item.transform[4] + item.width, item.str).toBeLessThan(595.3 - 72 + 2);
      all += item.str;
    }
  }
  expect(all.match(/Ж/g)).toHaveLength(JSON.stringify(AWKWARD).match(/Ж/g)!.length);
});

test("the same document gives the same bytes, whatever came between", async () => {
  expect(Buffer.from(await renderPdf(sampleDocument())).equals(bytes)).toBe(true);
});

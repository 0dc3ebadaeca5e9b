import { strFromU8, unzipSync } from "fflate";
import mammoth from "mammoth";
import { beforeAll, expect, test } from "vitest";
import { ALPHABETS, AWKWARD, HASH, sampleDocument } from "../../sample";
import { renderWord } from ".";

const htmlOf = async (bytes: Uint8Array) =>
  (await mammoth.convertToHtml({ buffer: Buffer.from(bytes) })).value;

const members = (bytes: Uint8Array, name: RegExp) =>
  Object.values(unzipSync(bytes, { filter: (file) => name.test(file.name) })).map((member) =>
    strFromU8(member),
  );

let bytes: Uint8Array;
let html: string;
beforeAll(async () => {
  bytes = await renderWord(sampleDocument());
  html = await htmlOf(bytes);
});

test("headings, lists and tables are Word's own", () => {
  expect(html).toMatch(
    /<h1><a id="section_2"><\/a>Model<\/h1>.*<h2>.*Settings<\/h2><h3>.*A third level<\/h3>/,
  );
  expect(html).toContain("<ol><li>First step</li><li>Second step</li></ol>");
  expect(html).toContain("<thead><tr><th><p>Source</p></th><th><p>Patients</p></th>");
  expect(html.match(/\(0\.1 to 9\.9\)/g)).toHaveLength(30);
});

test("text comes back as written, in every alphabet", () => {
  expect(html).toContain("<p>First line<br />Second line<br />  Indented\tby a tab</p>");
  expect(html).toContain(String.raw`&lt;b&gt;&amp;amp;&lt;/b&gt; ]]&gt; {PAGE} $\alpha$ **x** =1+1`);
  expect(html).toContain("A bell [U+0007] and a rune ᚠ.");
  for (const names of Object.values(ALPHABETS)) expect(html).toContain(names);
});

// The pages are those on which LibreOffice 7.4 puts them.
test("the contents are filled in, and Word has nothing to ask on opening", () => {
  for (const entry of [
    "1\tText\t3",
    "2.1\tSettings\t4",
    "4\tChapter 1\t6",
    "Figure\u00a01. A chart of curves\t7",
    "9\tChapter 6\t9",
  ])
    expect(html).toContain(entry);
  expect(members(bytes, /\.xml$/).join()).not.toMatch(/w:dirty="true"|w:updateFields/);
});

test("formulas are equations, and each chart is an SVG with a PNG", () => {
  const [xml] = members(bytes, /^word\/document.xml/);
  for (const part of ["m:f", "m:nary", "m:rad", "m:acc", "m:sSup", "m:d"]) expect(xml).toContain(`<${part}>`);
  const pictures = members(bytes, /\.svg$/);
  expect(pictures).toHaveLength(7);
  expect(pictures.join()).toContain(">Type I error (%)<");
  expect(pictures.join()).toMatch(/stroke="#2450b8"[^>]* d="M[\d.,]+(L[\d.,]+){200}"/);
  expect(pictures.join()).not.toMatch(/var\(|color-mix|NaN/);
  expect(members(bytes, /\.png$/).map((png) => png.slice(1, 4))).toEqual(Array(7).fill("PNG"));
});

test("every page has the stamp, and the draft mark until it is signed", async () => {
  const footers = members(bytes, /^word\/footer\d/);
  expect(footers).toHaveLength(3);
  for (const footer of footers)
    expect(footer).toMatch(new RegExp(`Version 3 · Amended before unblinding.*PAGE.*${HASH}`));
  for (const header of members(bytes, /^word\/header\d/)) expect(header).toContain("DRAFT");
  expect(members(await renderWord(sampleDocument(1, false)), /\.xml$/).join()).not.toContain("DRAFT");
});

test("awkward content leaves nothing that XML forbids, and none is lost", async () => {
  const awkward = await renderWord(AWKWARD);
  expect(members(awkward, /\.(xml|svg)$/).join()).not.toMatch(/(?![\t\n\r])[\p{Cc}\uFFFD-\uFFFF]/u);
  expect((await htmlOf(awkward)).match(/Ж/g)).toHaveLength(JSON.stringify(AWKWARD).match(/Ж/g)!.length);
});

test("the same document gives the same bytes, whatever came between", async () => {
  expect(Buffer.from(await renderWord(sampleDocument())).equals(bytes)).toBe(true);
});

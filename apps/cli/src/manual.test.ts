import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const CHAPTERS = readdirSync(new URL("docs/", ROOT))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (page: URL) => readFileSync(page, "utf8").replaceAll(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page: URL) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    `#${heading.toLowerCase().replaceAll(/[^\p{L}\d _-]/gu, "")}`.replaceAll(" ", "-"),
  );

const relativeLinksOf = (page: URL) =>
  Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);

function resolves(link: string, page: URL): boolean {
  const target = new URL(link, page);
  return existsSync(target) && (target.hash === "" || anchorsOf(target).includes(target.hash));
}

test.each(["README.md", ...CHAPTERS])("every relative link in %s leads to a file and a heading", (path) => {
  const page = new URL(path, ROOT);
  expect(relativeLinksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});

test("a missing file or heading is noticed", () => {
  const links = [
    "LICENSE",
    "LICENCE",
    "#limits",
    "#limit",
    "docs/review.md#21-cfr-part-11",
    "docs/review.md#part-11",
  ];
  const readme = new URL("README.md", ROOT);
  expect(links.map((link) => resolves(link, readme))).toEqual([true, false, true, false, true, false]);
});

test("the README lists every page", () => {
  expect(relativeLinksOf(new URL("README.md", ROOT))).toEqual(expect.arrayContaining(CHAPTERS));
});

import { expect, test } from "vitest";
import { type Block, formula, link, math, paragraph, reference, section, table, tex } from "../model";
import { sampleDocument } from "../sample";
import { linear } from "./formula/linear";
import { parseFormula } from "./formula/parse";
import { typeset } from "./typeset";

const set = (...blocks: Block[]) => typeset({ ...sampleDocument(), sections: [section("Only", blocks)] });

test("a document survives JSON", () => {
  expect(typeset(JSON.parse(JSON.stringify(sampleDocument())))).toEqual(typeset(sampleDocument()));
});

test("mistakes in a document are refused by name", () => {
  expect(() => set(paragraph(reference("nowhere")))).toThrow('has the id "nowhere"');
  expect(() => set(formula("x", "a"), formula("y", "a"))).toThrow(
    'Two parts of the document have the id "a"',
  );
  expect(() => set(table({ columns: [{ heading: "A" }], rows: [["1", "2"]] }))).toThrow("A row has 2 cells");
  expect(() => set(section("2", section("3", section("4"))))).toThrow('"4" is over 3 sections deep');
});

test("only a web address becomes a link", () => {
  const { body } = set(
    paragraph(link("a", "javascript:alert(1)"), link("b", "file:///x"), link("c", "https://example.org")),
  );
  expect(body[1]).toMatchObject({ spans: [{ kind: "text" }, { kind: "text" }, { kind: "link" }] });
});

test.each([
  [tex`\frac{\tau V}{1 + \tau V}`, "τV/(1 + τV)"],
  [tex`\frac{a + b}{2c}`, "(a + b)/(2c)"],
  [tex`\frac{1}{2} x`, "(1/2)x"],
  [tex`\frac{\frac{a}{b}}{c}`, "(a/b)/c"],
  [tex`\sqrt{V + 1} \le (-1)`, "√(V + 1) ≤ (−1)"],
  [tex`e^{x^2}`, "ex^2"],
  [tex`${2e-7}`, "2 × 10−7"],
])("%s keeps its meaning on one line", (source, expected) => {
  expect(
    linear(parseFormula(source))
      .map(({ text }) => text)
      .join(""),
  ).toBe(expected);
});

test("a formula outside the notation is refused", () => {
  for (const source of [
    tex`\unknown`,
    tex`\frac{1}`,
    "{x",
    "x}",
    "(x",
    "x)",
    "x^12",
    "x^a^b",
    tex`\sqrt[3]{x}`,
  ])
    expect(() => parseFormula(source)).toThrow(`The formula "${source}"`);
  expect(math`\theta > ${0.5}`).toEqual({ kind: "math", tex: "\\theta > 0.5" });
});

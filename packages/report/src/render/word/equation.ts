import {
  Math as Equation,
  type MathComponent,
  MathFraction,
  MathRadical,
  MathRun,
  MathSubScript,
  MathSubSuperScript,
  MathSuperScript,
} from "docx";
import { MathAccent, MathBrackets, MathLargeOperator } from "docx/math";
import { type Formula, parseFormula } from "../formula/parse";

const OPERATORS = { "∑": "sum", "∏": "product", "∫": "integral" } as const;

const optional = (node?: Formula) => node && componentsOf(node);

/** Word's sums and integrals hold what they act on: here, the rest of the term. */
function rowOf(items: Formula[]): MathComponent[] {
  const [first, ...rest] = items;
  if (!first) return [];
  const { base, sub, sup } = first.kind === "scripts" ? first : { base: first };
  if (base.kind !== "operator") return [...componentsOf(first), ...rowOf(rest)];
  const ends = rest.findIndex(
    (item) => item.kind === "symbol" && ["relation", "binary", "punctuation"].includes(item.role),
  );
  const term = rest.splice(0, ends < 0 ? rest.length : ends);
  const scripts = { subScript: optional(sub), superScript: optional(sup) };
  return [
    new MathLargeOperator({ operator: OPERATORS[base.text], ...scripts, children: rowOf(term) }),
    ...rowOf(rest),
  ];
}

function componentsOf(node: Formula): MathComponent[] {
  switch (node.kind) {
    case "symbol": {
      // LibreOffice takes a lone bar for a broken formula, and slants all but plain text.
      const isText = node.role === "function" || node.role === "upright" || node.text === "|";
      return [new MathRun({ text: node.text, normalText: isText })];
    }
    case "space":
      return [
        new MathRun({ text: node.width < 1 ? "\u2009" : "\u2003".repeat(node.width), normalText: true }),
      ];
    case "operator":
      return rowOf([node]);
    case "row":
      return rowOf(node.items);
    case "fraction":
      return [
        new MathFraction({ numerator: componentsOf(node.above), denominator: componentsOf(node.below) }),
      ];
    case "root":
      return [new MathRadical({ children: componentsOf(node.body) })];
    case "accent":
      return [new MathAccent({ accent: node.name, children: componentsOf(node.body) })];
    case "fenced":
      return [new MathBrackets({ open: node.open, close: node.close, children: componentsOf(node.body) })];
    case "scripts": {
      if (node.base.kind === "operator") return rowOf([node]);
      const [children, subScript = [], superScript = []] = [
        componentsOf(node.base),
        optional(node.sub),
        optional(node.sup),
      ];
      const Scripts = !node.sup ? MathSubScript : !node.sub ? MathSuperScript : MathSubSuperScript;
      const parts = { children, subScript, superScript };
      return [new Scripts(parts)];
    }
  }
}

export const equation = (tex: string) => new Equation({ children: componentsOf(parseFormula(tex)) });

// Reads the part of LaTeX that every format can set: fractions, roots, scripts, brackets, words and ./symbols.
import { type Accent, ACCENTS, type Operator, OPERATORS, type Role, SPACES, SYMBOLS } from "./symbols";

export type Formula =
  | { kind: "symbol"; role: Role; text: string }
  | { kind: "operator"; text: Operator }
  | { kind: "space"; width: number }
  | { kind: "row"; items: Formula[] }
  | { kind: "fraction"; above: Formula; below: Formula }
  | { kind: "root"; body: Formula }
  | ({ kind: "accent"; body: Formula } & Accent)
  | { kind: "fenced"; open: string; close: string; grows: boolean; body: Formula }
  | { kind: "scripts"; base: Formula; sub?: Formula; sup?: Formula };

const TOKEN = /\\(?:text|mathrm|operatorname)\{[^{}\\]*\}|\\[a-zA-Z]+|\\.|\d+(?:\.\d+)?|\S/gu;

const CLOSING = new Map([
  ["(", ")"],
  ["[", "]"],
  ["\\{", "\\}"],
]);

const roleOf = (node?: Formula) => (node?.kind === "symbol" ? node.role : undefined);

/** A sign with nothing to its left, as in "(-1)", takes no space. */
function withSigns(items: Formula[]): Formula[] {
  return items.map((item, index) => {
    const before = items[index - 1];
    const isFirst = !before || ["relation", "punctuation", "binary"].includes(roleOf(before) ?? "");
    return item.kind === "symbol" && item.role === "binary" && isFirst ? { ...item, role: "upright" } : item;
  });
}

/** Reads the part of LaTeX that all three formats can set, and refuses the rest. */
export function parseFormula(tex: string): Formula {
  const tokens: string[] = tex.match(TOKEN) ?? [];
  const fail = (problem: string): never => {
    throw new Error(`The formula "${tex}" ${problem}.`);
  };
  const next = () => tokens.shift() ?? fail("ends too soon");

  function bracket() {
    const symbol = SYMBOLS.get(next());
    return symbol?.role === "bracket" ? symbol.text : fail("needs a bracket after \\left and \\right");
  }

  // LaTeX would take only the first digit of x^12.
  const argument = () => (/^\d./.test(tokens[0] ?? "") ? fail(`needs braces around ${next()}`) : atom());

  function atom(): Formula {
    const token = next();
    if (token === "{") return row("}");
    if (token === "\\frac") return { kind: "fraction", above: argument(), below: argument() };
    if (token === "\\sqrt")
      return tokens[0] === "[" ? fail("has a root of another degree") : { kind: "root", body: argument() };
    if (token === "\\left")
      return { kind: "fenced", grows: true, open: bracket(), body: row("\\right"), close: bracket() };
    if (CLOSING.has(token)) {
      const [open, close] = [token, CLOSING.get(token)!];
      return { kind: "fenced", grows: false, open: open.slice(-1), close: close.slice(-1), body: row(close) };
    }
    if ([...CLOSING.values()].includes(token)) fail(`has an unmatched ${token}`);
    const [, command, text] = /^\\(\w+)\{(.*)\}$/.exec(token) ?? [];
    if (text !== undefined)
      return { kind: "symbol", role: command === "operatorname" ? "function" : "upright", text };
    if (/^\d/.test(token)) return { kind: "symbol", role: "number", text: token };
    if (/^\p{L}$/u.test(token)) return { kind: "symbol", role: "variable", text: token };
    const [operator, accent, width] = [OPERATORS.get(token), ACCENTS.get(token), SPACES.get(token)];
    if (operator) return { kind: "operator", text: operator };
    if (accent) return { kind: "accent", ...accent, body: argument() };
    if (width) return { kind: "space", width };
    return { kind: "symbol", ...(SYMBOLS.get(token) ?? fail(`has an unknown or misplaced ${token}`)) };
  }

  function scripted(): Formula {
    const base = atom();
    const scripts: { sub?: Formula; sup?: Formula } = {};
    while (tokens[0] === "_" || tokens[0] === "^") {
      const place = next() === "_" ? "sub" : "sup";
      scripts[place] = scripts[place] ? fail("has two scripts in one place") : argument();
    }
    return scripts.sub || scripts.sup ? { kind: "scripts", base, ...scripts } : base;
  }

  function row(end?: string): Formula {
    const items: Formula[] = [];
    while (tokens[0] !== end) items.push(scripted());
    tokens.shift();
    return items.length === 1 ? items[0]! : { kind: "row", items: withSigns(items) };
  }

  return row();
}

const nucleus = (node: Formula) => (node.kind === "scripts" ? node.base : node);

/** The space between two neighbours, in ems. */
export function gapBetween(left: Formula, right: Formula): number {
  const [before, after] = [nucleus(left), nucleus(right)];
  const roles = [roleOf(before), roleOf(after)];
  if (roles.includes("relation")) return 0.28;
  if (roles.includes("binary")) return 0.22;
  const isWord = (node: Formula) => node.kind === "operator" || roleOf(node) === "function";
  if (roles[0] === "punctuation" || before.kind === "operator") return 0.17;
  return (isWord(before) || isWord(after)) &&
    after.kind !== "fenced" &&
    !roles.includes("bracket") &&
    roles[1] !== "punctuation"
    ? 0.17
    : 0;
}

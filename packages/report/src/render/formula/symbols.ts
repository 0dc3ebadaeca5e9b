/** How a symbol is set: a `variable` slants, and the last four have space beside them. */
export type Role =
  "variable" | "number" | "upright" | "bracket" | "function" | "punctuation" | "binary" | "relation";

const named = (role: Role, names: string, symbols: string) =>
  names.split(" ").map((name, index) => [`\\${name}`, { role, text: symbols.charAt(index) }] as const);

const typed = (role: Role, symbols: string) =>
  symbols.split("").map((text) => [text, { role, text }] as const);

export const SYMBOLS = new Map<string, { role: Role; text: string }>([
  ...named(
    "variable",
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu",
    "αβγδεζηθικλμ",
  ),
  ...named(
    "variable",
    "nu xi pi rho sigma tau upsilon varphi chi psi omega phi epsilon ell",
    "νξπρστυφχψωϕϵℓ",
  ),
  ...named("upright", "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega", "ΓΔΘΛΞΠΣΦΨΩ"),
  ...named("upright", "infty partial ldots dots cdots prime %", "∞∂……⋯′%"),
  ...named("binary", "times cdot pm", "×⋅±"),
  ...named("relation", "le leq ge geq ne neq approx sim propto in to mid", "≤≤≥≥≠≠≈∼∝∈→∣"),
  ...named("bracket", "{ }", "{}"),
  ...["log", "ln", "exp", "min", "max", "Pr"].map(
    (text) => [`\\${text}`, { role: "function", text }] as const,
  ),
  ...typed("relation", "=<>:"),
  ...typed("punctuation", ",;"),
  ...typed("bracket", "()[]|/"),
  ...typed("upright", ".!"),
  ...typed("binary", "+"),
  ["-", { role: "binary", text: "−" }],
  ["'", { role: "upright", text: "′" }],
]);

export type Operator = "∑" | "∏" | "∫";

export const OPERATORS = new Map<string, Operator>([
  ["\\sum", "∑"],
  ["\\prod", "∏"],
  ["\\int", "∫"],
]);

export type Accent = { name: "hat" | "bar" | "tilde"; mark: string };

export const ACCENTS = new Map<string, Accent>([
  ["\\hat", { name: "hat", mark: "ˆ" }],
  ["\\bar", { name: "bar", mark: "¯" }],
  ["\\tilde", { name: "tilde", mark: "˜" }],
]);

/** In ems. */
export const SPACES = new Map([
  ["\\,", 0.17],
  ["\\;", 0.28],
  ["\\ ", 0.25],
  ["\\quad", 1],
  ["\\qquad", 2],
]);

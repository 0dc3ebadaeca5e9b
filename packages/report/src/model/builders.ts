import type { Block, Definition, Figure, Inline, Section, Signature, Table, Text } from "./document";

/** What `condition && part` gives, so that a part can be left out where it stands. */
type Optional<T> = T | false | null | undefined;
type Parts = Optional<Block | Optional<Block>[]>[];

const present = <T>(parts: Optional<T>[]) =>
  parts.filter((part): part is T => part !== false && part != null);

/** text`The prior is in ${reference("priors")}.` The source's own line breaks count as spaces. */
export const text = (strings: TemplateStringsArray, ...values: Optional<Text>[]): Inline[] =>
  strings.flatMap((string, index) => [string.replace(/\s*\n\s*/g, " "), ...present([values[index]]).flat()]);

/** tex`\frac{1}{\tau}`. Only numbers can be put in, so that nobody's text is read as a formula. */
export const tex = (strings: TemplateStringsArray, ...values: number[]): string =>
  String.raw(
    strings,
    ...values.map((value) => String(value).replace(/e\+?(.+)/, String.raw` \times 10^{$1}`)),
  );

/** math`\tau^2`: a formula within a line. */
export const math = (strings: TemplateStringsArray, ...values: number[]): Inline => ({
  kind: "math",
  tex: tex(strings, ...values),
});

export const strong = (text: string): Inline => ({ kind: "strong", text });
export const emphasis = (text: string): Inline => ({ kind: "emphasis", text });
export const code = (text: string): Inline => ({ kind: "code", text });
export const link = (text: string, href: string): Inline => ({ kind: "link", text, href });
export const reference = (to: string): Inline => ({ kind: "reference", to });

export const section = (heading: string | { id: string; title: string }, ...parts: Parts): Section => ({
  kind: "section",
  ...(typeof heading === "string" ? { title: heading } : heading),
  blocks: present(parts.flat()),
});

export const paragraph = (...parts: Optional<Text>[]): Block => ({
  kind: "paragraph",
  text: present(parts).flat(),
});

export const quotation = (text: string): Block => ({ kind: "quotation", text });

export const bullets = (items: Optional<Text>[]): Block => ({
  kind: "list",
  ordered: false,
  items: present(items),
});

export const steps = (items: Optional<Text>[]): Block => ({
  kind: "list",
  ordered: true,
  items: present(items),
});

export const definitions = (entries: Optional<Definition>[]): Block => ({
  kind: "definitions",
  entries: present(entries),
});

export const callout = (tone: "note" | "warning", title: string, text: Text) =>
  ({ kind: "callout", tone, title, text }) satisfies Block;

export const formula = (tex: string, id?: string): Block => ({ kind: "formula", tex, id });
export const table = (parts: Omit<Table, "kind">): Block => ({ kind: "table", ...parts });
export const figure = (parts: Omit<Figure, "kind">): Block => ({ kind: "figure", ...parts });
export const signatures = (signatures: Signature[]): Block => ({ kind: "signatures", signatures });
export const references = (entries: { id: string; text: Text }[]): Block => ({ kind: "references", entries });

import type { Chart } from "../charts/chart";

/** A string is never read as markup, and keeps its line breaks. */
export type Inline =
  | string
  | { kind: "strong" | "emphasis" | "code"; text: string }
  | { kind: "math"; tex: string }
  | { kind: "link"; text: string; href: string }
  /** "Section 2.1", "Table 3", "Figure 1", "(4)" or "[5]", by what has that `id`. */
  | { kind: "reference"; to: string };

export type Text = Inline | Inline[];

export type Definition = [term: Text, meaning: Text];

export type Column = { heading: Text; numeric?: boolean };

/** A `group` is a heading across the table. */
export type Row = Text[] | { group: Text };

/** `signedAt` is printed as it is given. Without it, the signature is shown as missing. */
export type Signature = { name: string; role: string; meaning: string; signedAt?: string };

export type Section = { kind: "section"; id?: string; title: string; blocks: Block[] };

export type Table = {
  kind: "table";
  id?: string;
  /** Without one, the table has no number. */
  caption?: string;
  columns: Column[];
  rows: Row[];
  note?: Text;
};

export type Figure = { kind: "figure"; id?: string; caption: string; chart: Chart; note?: Text };

export type Block =
  | Section
  | Table
  | Figure
  | { kind: "paragraph"; text: Text }
  /** The team's own words, set apart. An empty line starts a new paragraph. */
  | { kind: "quotation"; text: string }
  | { kind: "list"; ordered: boolean; items: Text[] }
  | { kind: "definitions"; entries: Definition[] }
  | { kind: "callout"; tone: "note" | "warning"; title: string; text: Text }
  /** Numbered if it has an `id`. */
  | { kind: "formula"; id?: string; tex: string }
  | { kind: "signatures"; signatures: Signature[] }
  | { kind: "references"; entries: { id: string; text: Text }[] };

/** What every page says of itself. */
export type Stamp = { version: string; hash: string; label: string; draft: boolean };

export type Document = {
  title: string;
  subtitle: string;
  /** The title page's table, above the stamp. */
  facts: Definition[];
  /** Below them, such as a notice that the document is closed. */
  notices?: Exclude<Block, Section>[];
  stamp: Stamp;
  /** An ISO 8601 time for the file's properties. No renderer reads the clock. */
  date: string;
  sections: Section[];
};

import { shorten } from "../charts/axis";
import type { Chart } from "../charts/chart";
import type { Block, Definition, Document, Inline, Signature, Table, Text } from "../model";
import { legible } from "./characters";
import { type Numbered, numberParts, type Target } from "./numbering";

export type Span =
  | { kind: "text"; text: string; style?: "strong" | "emphasis" | "code" }
  | { kind: "math"; tex: string }
  | { kind: "link"; text: string; href: string }
  | { kind: "reference"; text: string; target: Target };

export type Titled = Target & { title: string };
export type Heading = Titled & { kind: "heading"; level: 1 | 2 | 3 };

export type Grid = {
  kind: "table";
  caption?: Titled;
  columns: { heading: Span[]; numeric: boolean }[];
  /** A group's row has one cell. */
  rows: { group: boolean; cells: Span[][] }[];
  note?: Span[];
};

/** A block as every renderer takes it: numbered, with its references resolved and its text legible. */
export type Piece =
  | Heading
  | Grid
  | { kind: "paragraph"; spans: Span[] }
  | { kind: "quotation"; paragraphs: string[] }
  | { kind: "list"; ordered: boolean; items: Span[][] }
  | { kind: "definitions"; entries: { term: Span[]; meaning: Span[] }[] }
  | { kind: "callout"; tone: "note" | "warning"; title: string; spans: Span[] }
  | { kind: "formula"; tex: string; target?: Target }
  | { kind: "figure"; caption: Titled; chart: Chart; note?: Span[] }
  | { kind: "references"; entries: { target: Target; spans: Span[] }[] };

export type Typeset = {
  title: string;
  subtitle: string;
  draft: boolean;
  runningHead: string;
  /** The version with its label, and its hash. */
  runningFoot: [string, string];
  front: Piece[];
  body: Piece[];
  contents: { headings: Heading[]; tables: Titled[]; figures: Titled[] };
};

export const DRAFT_NOTICE = "DRAFT: not signed";

/** Characters. The title page has the rest. */
const RUNNING_HEAD = 90;

export const plain = (text: string): Span[] => [{ kind: "text", text }];

const oneLine = (text: string) => legible(text).replace(/\s*[\n\t]\s*/g, " ");

const signatureTable = (signatures: Signature[]): Table => ({
  kind: "table",
  columns: ["Name", "Role", "Meaning", "Signed"].map((heading) => ({ heading })),
  rows: signatures.map(({ name, role, meaning, signedAt }) => [
    { kind: "strong", text: name },
    role,
    meaning,
    signedAt ?? { kind: "emphasis", text: "Not signed" },
  ]),
});

function spanOf(inline: Inline, numbered: Numbered): Span {
  if (typeof inline === "string") return { kind: "text", text: legible(inline) };
  switch (inline.kind) {
    case "math":
      return inline;
    case "reference": {
      const target = numbered.byId(inline.to);
      return { kind: "reference", text: target.label, target };
    }
    case "link": {
      const text = legible(inline.text);
      // An address may be a user's, and must not run a script or open a file.
      const isWeb = /^https?:\/\//i.test(inline.href) && URL.canParse(inline.href);
      return isWeb ? { kind: "link", text, href: new URL(inline.href).href } : { kind: "text", text };
    }
    default:
      return { kind: "text", text: legible(inline.text), style: inline.kind };
  }
}

function piecesOf(block: Block, numbered: Numbered): Piece[] {
  const spans = (text: Text) => [text].flat().map((inline) => spanOf(inline, numbered));
  const noteOf = (note?: Text) => (note === undefined ? undefined : spans(note));
  const titled = (title: string) => ({ ...numbered.of(block), title: oneLine(title) });
  switch (block.kind) {
    case "section": {
      const heading = titled(block.title);
      const level = ([1, 2] as const)[heading.number.split(".").length - 1] ?? 3;
      const inside = block.blocks.flatMap((child) => piecesOf(child, numbered));
      return [{ kind: "heading", level, ...heading }, ...inside];
    }
    case "paragraph":
      return [{ kind: "paragraph", spans: spans(block.text) }];
    case "quotation": {
      const paragraphs = legible(block.text).split(/\n\s*\n/);
      return [{ kind: "quotation", paragraphs: paragraphs.map((paragraph) => paragraph.trimEnd()) }];
    }
    case "list":
      return block.items.length > 0 ? [{ ...block, items: block.items.map(spans) }] : [];
    case "definitions": {
      const entries = block.entries.map(([term, meaning]) => ({
        term: spans(term),
        meaning: spans(meaning),
      }));
      return entries.length > 0 ? [{ kind: "definitions", entries }] : [];
    }
    case "callout":
      return [{ kind: "callout", tone: block.tone, title: oneLine(block.title), spans: spans(block.text) }];
    case "formula":
      return [{ kind: "formula", tex: block.tex, target: block.id ? numbered.of(block) : undefined }];
    case "figure":
      return [
        { kind: "figure", caption: titled(block.caption), chart: block.chart, note: noteOf(block.note) },
      ];
    case "signatures":
      return piecesOf(signatureTable(block.signatures), numbered);
    case "references": {
      const entries = block.entries.map((entry) => ({
        target: numbered.of(entry),
        spans: spans(entry.text),
      }));
      return entries.length > 0 ? [{ kind: "references", entries }] : [];
    }
    case "table": {
      const columns = block.columns.map(({ heading, numeric = false }) => ({
        heading: spans(heading),
        numeric,
      }));
      const rows = block.rows.map((row) => {
        if ("group" in row) return { group: true, cells: [spans(row.group)] };
        if (row.length === columns.length) return { group: false, cells: row.map(spans) };
        throw new Error(`A row has ${row.length} cells, and its table has ${columns.length} columns.`);
      });
      const caption = block.caption === undefined ? undefined : titled(block.caption);
      return [{ kind: "table", caption, columns, rows, note: noteOf(block.note) }];
    }
  }
}

export function typeset({ title, subtitle, facts, notices = [], stamp, sections }: Document): Typeset {
  const numbered = numberParts([...notices, ...sections]);
  const stamped: Definition[] = [
    ["Version", stamp.version],
    ["Label", stamp.label],
    ["SHA-256", { kind: "code", text: stamp.hash }],
  ];
  const titlePage: Block[] = [{ kind: "definitions", entries: [...facts, ...stamped] }, ...notices];
  const body = sections.flatMap((section) => piecesOf(section, numbered));
  const captions = (kind: "table" | "figure") =>
    body.flatMap((piece) => (piece.kind === kind && piece.caption ? [piece.caption] : []));
  return {
    title: oneLine(title),
    subtitle: oneLine(subtitle),
    draft: stamp.draft,
    runningHead: oneLine(shorten(`${title} · ${subtitle}`, RUNNING_HEAD)),
    runningFoot: [oneLine(`Version ${stamp.version} · ${stamp.label}`), oneLine(`SHA-256 ${stamp.hash}`)],
    front: titlePage.flatMap((block) => piecesOf(block, numbered)),
    body,
    contents: {
      headings: body.filter((piece) => piece.kind === "heading").filter(({ level }) => level < 3),
      tables: captions("table"),
      figures: captions("figure"),
    },
  };
}

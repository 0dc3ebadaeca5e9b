import {
  BorderStyle,
  type INumberingOptions,
  type IStylesOptions,
  LevelFormat,
  LineRuleType,
  ShadingType,
} from "docx";
import { PRINT_COLOURS } from "../../charts/colours";
import { HEADING_INDENT, HEADINGS, LIST_INDENT, SIZES, TEXT_WIDTH, TONES } from "../print/paper";

export const twips = (points: number) => Math.round(20 * points);
export const hex = (colour: string) => colour.slice(1);
export const rule = (colour: string, points: number, space = 0) => ({
  style: BorderStyle.SINGLE,
  color: hex(colour),
  size: Math.round(8 * points),
  space,
});
export const filled = (colour: string) => ({ type: ShadingType.CLEAR, fill: hex(colour) });

export const FONTS = { serif: "Times New Roman", sans: "Arial", mono: "Courier New" };

/** Points before and after each kind of paragraph. */
export const SPACING = {
  body: [0, 7],
  item: [0, 4],
  caption: [8, 4],
  figure: [0, 6],
  note: [4, 12],
  afterTable: [0, 6],
  callout: [10, 10],
  listHeading: [6, 0],
  chapterEntry: [4, 2],
  entry: [0, 2],
} as const;

export const BAR_INDENT = 11;

const sans = (points: number, bold = false, colour = PRINT_COLOURS.text) => ({
  font: FONTS.sans,
  size: 2 * points,
  bold,
  color: hex(colour),
});
const spaced = (before: number, after: number) => ({
  spacing: { before: twips(before), after: twips(after) },
});
const MUTED = PRINT_COLOURS["text-muted"];
const RIGHT_TAB = { type: "right", position: twips(TEXT_WIDTH) } as const;

const MARGINAL = { ...spaced(0, 0), tabStops: [RIGHT_TAB] };
const WIDOW_CONTROL = { widowControl: true };

const heading = (level: 1 | 2 | 3) => ({
  run: sans(HEADINGS[level].size, true),
  paragraph: {
    ...spaced(HEADINGS[level].before, HEADINGS[level].after),
    keepNext: true,
    keepLines: true,
    outlineLevel: level - 1,
    numbering: { reference: "sections", level: level - 1 },
  },
});

type Style = NonNullable<IStylesOptions["paragraphStyles"]>[number];
const style = (id: string, name: string, run: Style["run"], paragraph: Style["paragraph"]): Style => ({
  id,
  name,
  basedOn: "Normal",
  quickFormat: true,
  run,
  paragraph,
});

const barred = (colour: string, fill?: string) => ({
  indent: { left: twips(BAR_INDENT), right: twips(BAR_INDENT) },
  border: {
    left: rule(colour, 2, 9),
    ...(fill && { top: rule(fill, 0.5, 5), bottom: rule(fill, 0.5, 5), right: rule(fill, 0.5, 9) }),
  },
});
const LEADER = { ...RIGHT_TAB, leader: "dot" } as const;
const NUMBERED = { tabStops: [{ type: "left", position: twips(HEADING_INDENT) }, LEADER] };
const UNNUMBERED = { tabStops: [LEADER] };

export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: FONTS.serif, size: 2 * SIZES.body, language: { value: "en-GB" } },
      paragraph: {
        spacing: { after: twips(SPACING.body[1]), line: 260, lineRule: LineRuleType.AUTO },
        ...WIDOW_CONTROL,
      },
    },
    title: { run: sans(SIZES.title, true), paragraph: spaced(110, 8) },
    heading1: heading(1),
    heading2: heading(2),
    heading3: heading(3),
    listParagraph: { paragraph: spaced(...SPACING.item) },
    hyperlink: { run: { color: hex(PRINT_COLOURS.accent), underline: { type: "none" } } },
  },
  characterStyles: [{ id: "Code", name: "Code", run: { font: FONTS.mono, size: 2 * SIZES.code } }],
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    style("Subtitle", "Subtitle", sans(SIZES.subtitle, false, MUTED), spaced(0, 28)),
    style("Draft", "Draft Notice", sans(SIZES.body, true, PRINT_COLOURS.danger), spaced(0, 14)),
    style("TOCHeading", "TOC Heading", sans(HEADINGS[1].size, true), {
      ...spaced(...SPACING.listHeading),
      keepNext: true,
    }),
    style("TOC1", "toc 1", sans(SIZES.caption, true), { ...spaced(...SPACING.chapterEntry), ...NUMBERED }),
    style("TOC2", "toc 2", sans(SIZES.caption), { ...spaced(...SPACING.entry), ...NUMBERED }),
    style("TableofFigures", "table of figures", sans(SIZES.caption), {
      ...spaced(...SPACING.entry),
      ...UNNUMBERED,
    }),
    style("Caption", "caption", sans(SIZES.caption), {
      ...spaced(...SPACING.caption),
      keepNext: true,
      keepLines: true,
    }),
    style(
      "Figure",
      "Figure",
      {},
      {
        spacing: { after: twips(SPACING.figure[1]), line: 240, lineRule: LineRuleType.AUTO },
        alignment: "center",
      },
    ),
    style("Note", "Table or Figure Note", sans(SIZES.note, false, MUTED), spaced(...SPACING.note)),
    style("AfterTable", "After Table", { size: 8 }, spaced(...SPACING.afterTable)),
    style("TableText", "Table Text", sans(SIZES.table), spaced(0, 0)),
    style("TableHeading", "Table Heading", sans(SIZES.table, true), spaced(0, 0)),
    style("Meaning", "Definition", {}, spaced(0, 0)),
    style("Quote", "Quote", {}, barred(PRINT_COLOURS["border-strong"])),
    ...Object.entries(TONES).map(([tone, { bar, fill }]) =>
      style(
        `Callout-${tone}`,
        `Call-out (${tone})`,
        {},
        { ...barred(bar, fill), ...spaced(...SPACING.callout), shading: filled(fill), keepLines: true },
      ),
    ),
    style("Bibliography", "Bibliography", {}, spaced(...SPACING.item)),
    style("Header", "header", sans(SIZES.margin, false, MUTED), MARGINAL),
    style("Footer", "footer", sans(SIZES.margin, false, MUTED), MARGINAL),
  ],
};

const level = (
  depth: number,
  text: string,
  left: number,
  hanging: number,
  format: "decimal" | "bullet" = LevelFormat.DECIMAL,
) => ({
  level: depth,
  text,
  format,
  style: { paragraph: { indent: { left: twips(left), hanging: twips(hanging) } } },
});

export const NUMBERING: INumberingOptions = {
  config: [
    {
      reference: "sections",
      levels: ["%1", "%1.%2", "%1.%2.%3"].map((text, depth) =>
        level(depth, text, HEADING_INDENT, HEADING_INDENT),
      ),
    },
    { reference: "bullets", levels: [level(0, "•", LIST_INDENT, LIST_INDENT - 6, LevelFormat.BULLET)] },
    { reference: "steps", levels: [level(0, "%1.", LIST_INDENT, LIST_INDENT - 6)] },
    { reference: "references", levels: [level(0, "[%1]", LIST_INDENT, LIST_INDENT)] },
  ],
};

import {
  type FileChild,
  InternalHyperlink,
  type ITableOfContentsOptions,
  PageReference,
  Paragraph,
  TableOfContents,
} from "docx";
import type { Titled, Typeset } from "../typeset";
import { textRuns } from "./text";

/** A field that Word can update, with its entries already written in. */
function listOf(
  name: string,
  entries: (Titled & { level?: number })[],
  source: ITableOfContentsOptions,
): FileChild[] {
  if (entries.length === 0) return [];
  const contentChildren = entries.map(({ level, number, label, title, anchor }) => {
    const children = [
      ...textRuns(`${level ? `${number}\t` : `${label}. `}${title}\t`),
      new PageReference(anchor),
    ];
    const style = level ? `TOC${level}` : "TableofFigures";
    return new Paragraph({ style, children: [new InternalHyperlink({ anchor, children })] });
  });
  return [
    new Paragraph({ style: "TOCHeading", text: name }),
    new TableOfContents(name, { ...source, hyperlink: true, beginDirty: false, contentChildren }),
  ];
}

export const contentsPages = ({ contents: { headings, tables, figures } }: Typeset): FileChild[] => [
  ...listOf("Contents", headings, { headingStyleRange: "1-2" }),
  ...listOf("Tables", tables, { captionLabelIncludingNumbers: "Table" }),
  ...listOf("Figures", figures, { captionLabelIncludingNumbers: "Figure" }),
];

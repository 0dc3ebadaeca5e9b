import { ExternalHyperlink, type IRunOptions, type ParagraphChild, SimpleField, Tab, TextRun } from "docx";
import type { Target } from "../numbering";
import { directionalRuns } from "../print/bidi";
import type { Span } from "../typeset";
import { equation } from "./equation";

export const textRuns = (text: string, options: IRunOptions = {}): TextRun[] =>
  text.split(/([\n\t])/).flatMap((part) => {
    if (part === "\n") return new TextRun({ break: 1 });
    if (part === "\t") return new TextRun({ children: [new Tab()] });
    // Word orders Hebrew and Arabic rightly only in a run that is marked as such.
    return directionalRuns(part).map((run) => new TextRun({ ...options, ...run }));
  });

/** A field, so that it follows its target when the file is edited. */
function referenceTo({ series, number, label, anchor }: Target, options: IRunOptions): ParagraphChild[] {
  if (series === "citation") return [new SimpleField(`REF ${anchor} \\r \\h`, label)];
  const [before = "", after = ""] = label.split(number);
  const field = new SimpleField(
    `REF ${anchor} ${series === "section" ? "\\r " : ""}\\h \\* MERGEFORMAT`,
    number,
  );
  return [...textRuns(before, options), field, ...textRuns(after, options)];
}

const LOOKS = { strong: { bold: true }, emphasis: { italics: true }, code: { style: "Code" } };

export const runsOf = (spans: Span[], options: IRunOptions = {}): ParagraphChild[] =>
  spans.flatMap((span) => {
    switch (span.kind) {
      case "text":
        return textRuns(span.text, { ...options, ...(span.style && LOOKS[span.style]) });
      case "math":
        return [equation(span.tex)];
      case "link":
        return [
          new ExternalHyperlink({
            link: span.href,
            children: textRuns(span.text, { ...options, style: "Hyperlink" }),
          }),
        ];
      case "reference":
        return referenceTo(span.target, options);
    }
  });

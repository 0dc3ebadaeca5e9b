import type { Passage, Prose } from "@priorwork/domain/methods/accounts";
import { type Block, formula, type Inline, paragraph, text } from "../../model";
import { cite } from "./citations";

function inlineOf(part: Prose["parts"][number]) {
  if (typeof part !== "object") return part;
  if ("strings" in part) return proseText(part);
  return "tex" in part ? ({ kind: "math", tex: part.tex } as const) : cite(part);
}

export const proseText = ({ strings, parts }: Prose): Inline[] => text(strings, ...parts.map(inlineOf));

/** A method's account of its prior. */
export const passageBlocks = (passage: Passage): Block[] =>
  passage.map((part) => ("tex" in part ? formula(part.tex, "prior") : paragraph(proseText(part))));

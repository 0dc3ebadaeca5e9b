import { type Formula, gapBetween } from "./parse";

export type Glyphs = { text: string; italic?: boolean; script?: "sub" | "sup"; mark?: string };

const isSimple = (node: Formula): boolean =>
  node.kind === "scripts" ? isSimple(node.base) : node.kind !== "row" && node.kind !== "fraction";

const isProduct = (node: Formula) =>
  node.kind === "row" &&
  node.items.every(
    (item, index) => isSimple(item) && (index === 0 || gapBetween(node.items[index - 1]!, item) === 0),
  );

/** A formula on one line, as running text sets it: a fraction takes a slash, and brackets where it needs them. */
export function linear(node: Formula, script?: Glyphs["script"]): Glyphs[] {
  const own = (text: string) => ({ text, script });
  const bracketed = (part: Formula) => [own("("), ...linear(part, script), own(")")];
  const whole = (part: Formula) => (isSimple(part) ? linear(part, script) : bracketed(part));
  switch (node.kind) {
    case "symbol":
      return [{ ...own(node.text), italic: node.role === "variable" }];
    case "operator":
      return [own(node.text)];
    case "space":
      return [own(" ")];
    case "fraction":
      return [
        ...(isProduct(node.above) ? linear(node.above, script) : whole(node.above)),
        own("/"),
        ...whole(node.below),
      ];
    case "root":
      return [own("√"), ...(node.body.kind === "symbol" ? linear(node.body, script) : bracketed(node.body))];
    case "fenced":
      return [own(node.open), ...linear(node.body, script), own(node.close)];
    case "accent":
      return linear(node.body, script).map((glyphs, index) =>
        index === 0 ? { ...glyphs, mark: node.mark } : glyphs,
      );
    case "scripts": {
      // A line has one level of scripts, so deeper ones are written out.
      const raised = (part: Formula | undefined, place: "sub" | "sup") =>
        !part ? [] : script ? [own(place === "sub" ? "_" : "^"), ...whole(part)] : linear(part, place);
      return [...whole(node.base), ...raised(node.sub, "sub"), ...raised(node.sup, "sup")];
    }
    case "row":
      return node.items.flatMap((item, index) => {
        const [before, after] = [node.items[index - 1], node.items[index + 1]];
        const gap = before ? gapBetween(before, item) : 0;
        // 1/2x would be ambiguous.
        const isFactor = item.kind === "fraction" && after && gapBetween(item, after) === 0 && !isEnd(after);
        return [
          ...(gap > 0 && !script ? [own(gap > 0.2 ? " " : "\u00a0")] : []),
          ...(isFactor ? bracketed(item) : linear(item, script)),
        ];
      });
  }
}

const isEnd = (node: Formula) => node.kind === "symbol" && ",;.".includes(node.text);

import { createElement as h, type ReactElement } from "react";
import { type Formula, gapBetween, parseFormula } from "../formula/parse";

const space = (ems: number) => h("mspace", { width: `${ems}em` });

/** Spacing comes from `gapBetween`, as on paper, so the browser adds none. */
const sign = (text: string, stretchy = false) =>
  h("mo", { lspace: 0, rspace: 0, stretchy: String(stretchy) }, text);

function mathml(node: Formula, isTight = false): ReactElement {
  const inner = (part: Formula) => mathml(part, isTight);
  switch (node.kind) {
    case "symbol":
      if (node.role === "variable") return h("mi", null, node.text);
      if (node.role === "number") return h("mn", null, node.text);
      if (node.role === "upright" || node.role === "function")
        return h("mtext", null, node.text.replaceAll(" ", "\u00a0"));
      return sign(node.text);
    case "operator":
      return sign(node.text);
    case "space":
      return space(node.width);
    case "row": {
      const items = node.items.flatMap((item, index) => {
        const gap = index > 0 && !isTight ? gapBetween(node.items[index - 1]!, item) : 0;
        return gap > 0 ? [space(gap), inner(item)] : [inner(item)];
      });
      return h("mrow", null, ...items);
    }
    case "fraction":
      return h("mfrac", null, inner(node.above), inner(node.below));
    case "root":
      return h("msqrt", null, inner(node.body));
    case "accent":
      return h("mover", { accent: "true" }, inner(node.body), sign(node.mark));
    case "fenced":
      return h("mrow", null, sign(node.open, node.grows), inner(node.body), sign(node.close, node.grows));
    case "scripts": {
      const hasLimits = node.base.kind === "operator" && node.base.text !== "∫";
      const [below, above] = hasLimits ? ["under", "over"] : ["sub", "sup"];
      const scripts = [node.sub, node.sup].flatMap((part) => (part ? [mathml(part, true)] : []));
      return h(`m${node.sub ? below : ""}${node.sup ? above : ""}`, null, inner(node.base), ...scripts);
    }
  }
}

// React's types know no MathML elements, so they cannot be written as JSX.
export const MathMl = ({ tex, display }: { tex: string; display?: "block" }) =>
  h("math", { display }, mathml(parseFormula(tex)));

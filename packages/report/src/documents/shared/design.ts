import { type DesignOutcome, formatChance, headlineChances, viewOf } from "@priorwork/domain/design";
import { sizesInWords } from "@priorwork/domain/wording";
import type { Version } from "../snapshot";

/** The design's size, power and type I error, if it has them. */
export function designInBrief(
  { plan, context }: Version,
  result: DesignOutcome | undefined,
): string | undefined {
  const { design } = plan;
  if (!design || !result || "reason" in result) return undefined;
  const view = viewOf({ plan, design, context }, result, true);
  const chances = headlineChances(view).map((chance) => {
    const without =
      chance.without === undefined ? "" : ` (${formatChance(chance.without, chance)} without borrowing)`;
    return `${chance.name} is ${formatChance(chance.own, chance)}${without}.`;
  });
  return `The trial is designed for ${sizesInWords(design.sizes, view.display)}. ${chances.join(" ")}`;
}

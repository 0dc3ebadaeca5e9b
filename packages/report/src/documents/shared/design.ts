import {
  type DesignOutcome,
  formatChance,
  headlineChances,
  SINGLE_LOOK,
  viewOf,
} from "@priorwork/domain/design";
import { sizesInWords } from "@priorwork/domain/wording";
import type { Version } from "../snapshot";

/** The design's size, power and type I error, each with the truth that it assumes. */
export function designInBrief(
  { plan, context }: Version,
  result: DesignOutcome | undefined,
): string | undefined {
  const { design } = plan;
  if (!design || !result || "reason" in result) return undefined;
  const view = viewOf({ plan, design, context }, result, true);
  const chances = headlineChances(view).map((chance) => {
    const without =
      chance.without === undefined
        ? ""
        : `, against ${formatChance(chance.without, chance)} without borrowing`;
    return `${chance.name} (${chance.truth}) is ${formatChance(chance.own, chance)}${without}.`;
  });
  const simulated = result.simulation
    ? ` Each is estimated from ${result.simulation.trials.toLocaleString("en")} simulated trials.`
    : "";
  return `The trial is designed for ${sizesInWords(design.sizes, view.display)}. ${chances.join(" ")}${simulated} ${SINGLE_LOOK}`;
}

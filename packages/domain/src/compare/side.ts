import { compileCalculation, type DraftFields, type Scenario, tickedSources } from "../plan";
import { PRIMARY_ID, readScenarios } from "../scenarios";
import { type Column, outcomeIn } from "./column";
import type { Side } from "./stages";

/** One of a column's scenarios as an end of a waterfall. `fields` are the draft that its version was compiled from. */
export function sideOf(
  column: Column,
  { id, model, sourceIds, choices }: Scenario,
  fields: DraftFields,
): Side {
  const { context, current, cut } = column;
  const outcome = outcomeIn(column, id);
  const derived = outcome?.status === "done" ? outcome.derived : undefined;
  const sources = context.sources.map((source) => ({
    ...source,
    figures: derived?.[source.id] ?? source.figures,
  }));
  return {
    model,
    sourceIds,
    choices,
    current,
    ...(cut && { cut: [cut.id, cut.revision] }),
    context: { ...context, sources },
    scaledTo: tickedSources(fields, context),
    rescale(scaledTo) {
      const rescaled = { ...context, scaledTo };
      if (id === PRIMARY_ID) return compileCalculation(fields, rescaled).plan?.model;
      return readScenarios(fields, rescaled).find((entry) => entry.id === id)?.scenario?.model;
    },
  };
}

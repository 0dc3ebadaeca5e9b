// Summary figures do not fix a model with covariates, so a comparison looks at where its rows come from too.
import { usedBy } from "../cohorts";
import type { Inputs } from "../scenarios";

/** Nothing for a model without covariates. */
export const historyRowsOf = ({
  model,
  sourceIds,
  context,
}: Pick<Inputs, "model" | "sourceIds" | "context">) =>
  model.regression &&
  sourceIds.map((id) => {
    const { fileHashes, steps, characteristics } =
      context.sources.find((source) => source.id === id)?.records ?? {};
    return { fileHashes, steps, columns: usedBy(model, characteristics).map(({ origin }) => origin) };
  });

export const UNADJUSTED =
  "Where a model has covariates, these figures are of the history as it stands, before any adjustment or weighting.";

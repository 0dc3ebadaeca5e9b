import {
  type BaselineSummary,
  characteristicInWords,
  type PinnedCharacteristic,
} from "@priorwork/data/steps";
import type { Model, PlannedCovariate } from "@priorwork/stats/schema";
import type { Characteristic } from "./types";

export const COVARIATE_TYPES = { mean: "number", shares: "category" } as const;

/** A name must fit in a draft's field, after a scenario's prefix. */
const LONGEST_NAME = 100;

/** What a plan may know of a file's characteristics. `baseline` are their summaries, in the same order. */
export function characteristicsOf(
  pinned: PinnedCharacteristic[],
  baseline: BaselineSummary[],
): Characteristic[] {
  return pinned.map((held, index) => {
    const { name, kind, barred: known } = held;
    const summary = baseline[index];
    const barred =
      known ?? (name.length > LONGEST_NAME && `Its name is over ${LONGEST_NAME} characters long.`);
    return {
      name,
      type: COVARIATE_TYPES[kind],
      origin: characteristicInWords(held),
      categories: summary?.kind === "shares" ? summary.shares.map(({ value }) => value) : [],
      missing: summary?.missing ?? 0,
      ...(barred && { barred }),
    };
  });
}

/** What these models adjust for or weight on, each once. */
export function covariatesOf(...models: Pick<Model, "regression">[]): PlannedCovariate[] {
  const all = models.flatMap(({ regression }) => [
    ...(regression?.covariates ?? []),
    ...(regression?.weighting?.covariates ?? []),
  ]);
  return [...new Map(all.map((each) => [each.column.toLowerCase(), each])).values()];
}

/** Those of a file's characteristics that this model reads. */
export function usedBy<Held extends { name: string }>(
  model: Pick<Model, "regression">,
  held: Held[] = [],
): Held[] {
  return covariatesOf(model).flatMap(
    ({ column }) => held.find(({ name }) => name.toLowerCase() === column.toLowerCase()) ?? [],
  );
}

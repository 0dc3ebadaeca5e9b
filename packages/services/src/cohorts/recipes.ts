// What the worker needs to derive participants' rows, from pinned content alone.
import type { PassedColumns } from "@priorwork/domain/cohorts";
import type { Derivation, Harmonization } from "@priorwork/domain/harmonization";
import type { Plan } from "@priorwork/domain/plan";
import type { Modelled } from "@priorwork/domain/runs";
import type { CurrentData } from "@priorwork/stats/schema";
import type { CohortOrder, Recipe } from "../tasks/cohorts";

export type RowSource = { id: string; name: string; harmonization: Harmonization | null };

const recipeOf = (
  name: string,
  { files, participant, steps, characteristics = [] }: Derivation,
): Omit<Recipe, "arm"> => ({
  label: `“${name}”`,
  tables: files,
  participant,
  steps,
  characteristics,
});

export const hasRegression = ({ model }: Modelled): boolean => model.regression !== undefined;

/** Of the sources that any of these analyses takes rows from. */
export function sourceRecipes(analyses: Modelled[], sources: RowSource[]): CohortOrder["sources"] {
  const used = new Set(analyses.filter(hasRegression).flatMap(({ sourceIds }) => sourceIds));
  return Object.fromEntries(
    sources.flatMap(({ id, name, harmonization }) =>
      used.has(id) && harmonization?.records
        ? [[id, { ...recipeOf(name, harmonization.records), arm: "control" }]]
        : [],
    ),
  );
}

/** The rows that a design with covariates draws its participants from. */
export const designHistory = (plan: Plan, sources: RowSource[]) =>
  plan.design && hasRegression(plan) ? sourceRecipes([plan], sources) : undefined;

/** One target's outcomes in a revision of a cut, with the columns of its main file that were passed on. */
export type CutRows = {
  name: string;
  sealed: boolean;
  current: CurrentData;
  records?: Derivation;
  passed?: PassedColumns;
};

export function cohortOrder(
  analyses: Modelled[],
  sources: RowSource[],
  { name, sealed, current, records, passed }: CutRows,
): CohortOrder {
  if (!records) {
    const reason = `“${name}” has only summary figures, and a model with covariates needs participants' rows. Record its outcomes from a file.`;
    return { current: { reason }, sources: {} };
  }
  return {
    current: { ...recipeOf(name, records), arm: current.control ? "control" : "treatment", passed, sealed },
    sources: sourceRecipes(analyses, sources),
  };
}

// Participants' rows exist only here, in the worker, for as long as a fit takes.
import { blindColumns, type CohortRows, cohortRows, type Data, Spellings } from "@priorwork/data/harmonize";
import type { PinnedCharacteristic, Step } from "@priorwork/data/steps";
import { COVARIATE_TYPES, covariatesOf, type PassedColumns } from "@priorwork/domain/cohorts";
import { type Modelled, refuse, type RowsFor } from "@priorwork/domain/runs";
import { stepsWith } from "@priorwork/domain/scenarios";
import type { Cohort, Value } from "@priorwork/stats/regression";
import { type PlannedCovariate, REGRESSION_COLUMNS, type RegressionSpec } from "@priorwork/stats/schema";
import { isSameName } from "../use-case/names";
import { loadTables } from "./apply-steps";
import type { FileToRead, TableTools } from "./task";

/** How one study's rows are derived, as its revision pins it. `label` names it in a message. */
export type Recipe = {
  label: string;
  tables: (Omit<FileToRead, "size"> & { table: string | null })[];
  participant: string | null;
  steps: Step[];
  characteristics: PinnedCharacteristic[];
  /** That of every row, where no step splits them. */
  arm: "control" | "treatment";
};

/** The current trial's. The history is weighted to the `passed` columns if they hold all that the weights need. */
export type CutRecipe = Recipe & { passed?: PassedColumns; sealed: boolean };

export type CohortOrder = {
  current: CutRecipe | { reason: string };
  /** By source id. */
  sources: Record<string, Recipe>;
};

type Reading = Pick<CohortOrder, "sources"> & { current?: Pick<Recipe, "tables"> | { reason: string } };

export const tablesOf = ({ current, sources }: Reading) => [
  ...(current && "tables" in current ? current.tables : []),
  ...Object.values(sources).flatMap(({ tables }) => tables),
];

/** Nothing if one of the files has been purged. */
export async function loadKept({ tables }: Pick<Recipe, "tables">, kept: FileToRead[], tools: TableTools) {
  const files = tables.flatMap((table) => {
    const stored = kept.find(({ id }) => id === table.id);
    return stored ? { ...table, size: stored.size } : [];
  });
  if (files.length < tables.length) return undefined;
  return (await loadTables({ files, participant: "", steps: [] }, { ...tools, progress() {} })).data;
}

/** The first of these that holds the covariate as the plan has it, or why none does. */
function findColumn(label: string, held: PinnedCharacteristic[], { column, type }: PlannedCovariate) {
  const own = held.find(({ name }) => isSameName(name, column));
  if (!own)
    return `Nothing says which column of ${label} holds ${column}. Add it to its baseline columns, and record it again.`;
  if (own.barred) return `In ${label}, ${column} cannot be a covariate. ${own.barred}`;
  const wanted = type === "number" ? "a number" : "categories";
  return COVARIATE_TYPES[own.kind] === type
    ? own
    : `In ${label}, ${column} is not given as ${wanted}, as the plan has it.`;
}

export const notPassed = (covariates: PlannedCovariate[], passed?: PassedColumns) =>
  covariates.filter((covariate) => typeof findColumn("", passed?.columns ?? [], covariate) === "string");

export const askToPass = (label: string, lacking: PlannedCovariate[]) =>
  `While ${label} is sealed, weights use only the columns of its file that its custodian has passed on. Still to pass on: ${lacking.map(({ column }) => column).join(", ")}.`;

const heldBy = ({ characteristics, passed }: CutRecipe) => [...characteristics, ...(passed?.columns ?? [])];

/** What the weights lack only because of the seal: the cut holds it, but it has not been passed on. */
export const withheld = (weighted: PlannedCovariate[], { label, characteristics, passed }: CutRecipe) =>
  notPassed(weighted, passed).filter((each) => typeof findColumn(label, characteristics, each) !== "string");

/** Throws a `Refusal` if the cut cannot give this model its rows, as far as that shows without reading a file. */
export function demandRows({ covariates, weighting }: RegressionSpec, current: CohortOrder["current"]): void {
  if ("reason" in current) return refuse(current.reason);
  const weighted = weighting?.covariates ?? [];
  const lacking = notPassed(weighted, current.passed);
  if (current.sealed && lacking.length > 0) refuse(askToPass(current.label, lacking));
  for (const covariate of lacking.length > 0 ? [...covariates, ...weighted] : covariates) {
    const own = findColumn(current.label, heldBy(current), covariate);
    if (typeof own === "string") refuse(own);
  }
}

/** Gives one analysis's cohorts their covariates, with each category spelled alike in all of them. */
export class CohortMaker {
  private readonly spellings = new Spellings();

  private respelled(
    covariates: PlannedCovariate[],
    valuesOf: (covariate: PlannedCovariate, index: number) => Value[],
  ) {
    const entries = covariates.map((covariate, index) => {
      const { column, type, reference } = covariate;
      const use = { column, codes: reference === undefined ? [] : [reference], isNumber: type === "number" };
      return [column, this.spellings.respell(use, valuesOf(covariate, index))] as const;
    });
    return Object.fromEntries(entries);
  }

  study({ label, characteristics, arm }: Recipe, rows: CohortRows, covariates: PlannedCovariate[]): Cohort {
    const { outcome, time, treatment } = REGRESSION_COLUMNS;
    const columns = this.respelled(covariates, (covariate) => {
      const own = findColumn(label, characteristics, covariate);
      return typeof own === "string" ? refuse(own) : rows.valuesOf(own);
    });
    return {
      name: label,
      columns: {
        ...columns,
        [outcome]: rows.outcome,
        ...(rows.time && { [time]: rows.time }),
        ...(rows.treated && { [treatment]: rows.treated }),
      },
      arm: rows.treated ? undefined : arm,
    };
  }

  population(
    label: string,
    { table }: Data,
    { participant, columns }: PassedColumns,
    covariates: PlannedCovariate[],
  ): Cohort {
    const wanted = covariates.flatMap(
      ({ column }) => columns.find(({ name }) => isSameName(name, column)) ?? [],
    );
    const values = blindColumns(table, participant || undefined, wanted);
    return { name: label, columns: this.respelled(covariates, (_, index) => values[index] ?? []) };
  }
}

export const NO_COVARIATES = "This analysis has no covariates.";

export const purged = (label: string) =>
  `A file of ${label} has been purged, and a model with covariates needs its participants' rows.`;

/** Reads the recipe's files. The function then gives the rows under any steps, each derived once. */
async function openStudy(recipe: Recipe, kept: FileToRead[], tools: TableTools) {
  const data = await loadKept(recipe, kept, tools);
  const derived = new Map<string, CohortRows | undefined>();
  function rowsUnder(steps: Step[]): CohortRows {
    const key = JSON.stringify(steps);
    if (!derived.has(key))
      derived.set(
        key,
        cohortRows(data ?? refuse(purged(recipe.label)), {
          steps,
          participant: recipe.participant ?? undefined,
        }),
      );
    return derived.get(key) ?? refuse(`Under these choices, the steps of ${recipe.label} pause.`);
  }
  return { recipe, data, rowsUnder };
}

/** The function gives an analysis's historical cohorts, with these covariates. */
export async function openHistory(sources: CohortOrder["sources"], kept: FileToRead[], tools: TableTools) {
  const studies = new Map<string, Awaited<ReturnType<typeof openStudy>>>();
  for (const [id, recipe] of Object.entries(sources)) studies.set(id, await openStudy(recipe, kept, tools));
  return ({ sourceIds, choices = [] }: Modelled, maker: CohortMaker, covariates: PlannedCovariate[]) =>
    sourceIds.map((id) => {
      const { recipe, rowsUnder } =
        studies.get(id) ?? refuse("A source cannot be used now, or has only summary figures.");
      const steps = stepsWith(
        recipe.steps,
        choices.filter(({ sourceId }) => sourceId === id),
      );
      return maker.study(recipe, rowsUnder(steps), covariates);
    });
}

/** For a design, which draws its participants from the history. */
export async function openDesignHistory(
  sources: CohortOrder["sources"],
  kept: FileToRead[],
  tools: TableTools,
) {
  const historyOf = await openHistory(sources, kept, tools);
  return (analysis: Modelled) => historyOf(analysis, new CohortMaker(), covariatesOf(analysis.model));
}

export async function openCohorts(
  { current, sources }: CohortOrder,
  kept: FileToRead[],
  tools: TableTools,
): Promise<RowsFor> {
  if ("reason" in current) return () => refuse(current.reason);
  const historyOf = await openHistory(sources, kept, tools);
  const { data, rowsUnder } = await openStudy(current, kept, tools);
  const { label, passed } = current;
  const trial = { ...current, characteristics: heldBy(current) };
  return (analysis) => {
    const regression = analysis.model.regression ?? refuse(NO_COVARIATES);
    demandRows(regression, current);
    const { covariates, weighting } = regression;
    const weighted = weighting?.covariates ?? [];
    const rows = rowsUnder(current.steps);
    // The history is spelled first, as it is for the weights alone.
    const maker = new CohortMaker();
    const historical = historyOf(analysis, maker, [...covariates, ...weighted]);
    const population =
      weighting && data && passed && notPassed(weighted, passed).length === 0
        ? maker.population(label, data, passed, weighted)
        : undefined;
    return {
      historical,
      population,
      current: maker.study(trial, rows, population ? covariates : [...covariates, ...weighted]),
    };
  };
}

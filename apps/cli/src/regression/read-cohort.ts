import {
  codeKey,
  countOf,
  fileSchema,
  participantRows,
  requireColumn,
  type Spellings,
} from "@priorwork/data/harmonize";
import { cellAt, findColumn } from "@priorwork/data/table";
import {
  type Code,
  type Cohort,
  type ColumnUse,
  columnUses,
  type RegressionAnalysis,
} from "@priorwork/stats/regression";
import { oneOf, Refusal } from "@priorwork/stats/schema";
import { z } from "zod";
import { readSources } from "../harmonize/read-sources";

const ARMS = ["control", "treatment"] as const;
const SHOWN_LINES = 5;

/** A harmonization whose steps are optional. A path alone stands for one with none. */
export const sourceSchema = z.preprocess(
  (value) => (typeof value === "string" ? { data: value } : value),
  z.strictObject(
    {
      ...fileSchema.shape,
      steps: fileSchema.shape.steps.default([]),
      /** From the analysis's name for a column to this file's. */
      columns: z
        .record(z.string(), z.string({ error: "a column's name" }), { error: "an object of column names" })
        .default({}),
      arm: z.enum(ARMS, { error: oneOf(ARMS) }).optional(),
    },
    { error: "a data file's path, or an object that has one as its data" },
  ),
);
export type Source = z.output<typeof sourceSchema>;

/** The engine refuses a code that is in both of a column's lists, but not one that is spelled differently in each. */
export function checkCodes({ regression: { outcome, treatment } }: RegressionAnalysis): void {
  const pairs = {
    "regression.outcome.nonEvent": [outcome?.event, outcome?.nonEvent],
    "regression.treatment.treatment": [treatment.control, treatment.treatment],
  };
  for (const [path, [first = [], second = []]] of Object.entries(pairs)) {
    const shared = second.find((code) => first.map(codeKey).includes(codeKey(code)));
    const message = `Must be codes that match none in the other list; got ${JSON.stringify(shared)}.`;
    if (shared !== undefined) throw new Refusal([{ path, message }]);
  }
}

type Rows = ReturnType<typeof participantRows>;

function checkSteps(
  { problems, endpoint, isWindowed, isTreated }: Rows,
  source: Source,
  analysis: RegressionAnalysis,
) {
  const refusal = (path: string, message: string) => new Refusal([{ path, message }]);
  const causes = problems.flatMap((problem) => problem.causes);
  if (causes.length > 0)
    throw new Refusal(
      causes.map(({ step, message, lines }) => ({
        path: step === null ? "participant" : `steps.${step}`,
        message: `${message} See line ${lines.slice(0, SHOWN_LINES).join(", ")}${lines.length > SHOWN_LINES ? " and more" : ""}.`,
      })),
    );
  const takesEvents = analysis.endpoint === "binary" || (analysis.endpoint === "timeToEvent" && !isWindowed);
  if (endpoint && !(endpoint === "binary" && takesEvents))
    throw refusal(
      "steps",
      "Must not summarize the outcome, or change it in a way that this regression would not see.",
    );
  if (isTreated && source.arm) throw refusal("arm", "Must be left out where a step splits the arms.");
}

function read(
  file: string,
  source: Source,
  analysis: RegressionAnalysis,
  spellings: Spellings,
  isCurrent: boolean,
) {
  const { data, participant, steps, arm } = source;
  const { table: whole, tables, notes } = readSources(file, source);
  const left = participantRows({ table: whole, tables }, { participant, steps });
  checkSteps(left, source, analysis);
  const { table, rows, isEvent, isTreated, warnings } = left;
  const { outcome, treatment } = analysis.regression;
  const uses = columnUses(analysis);
  const renamed = new Map(Object.entries(source.columns));
  const fromFile = (use: ColumnUse) => {
    const name = renamed.get(use.column) ?? use.column;
    if (use === uses.treatment && !findColumn(table, name)) {
      const message = `Must have the treatment column ${JSON.stringify(name)}, or an "arm" that says which arm everyone is in.`;
      throw new Refusal([{ path: "", message }]);
    }
    const column = requireColumn(table, name, renamed.has(use.column) ? `columns.${use.column}` : "");
    const cells = rows.map((row) => cellAt(column, row));
    return spellings.respell(use, cells);
  };
  const coded = (flags: (boolean | null)[] | undefined, yes: Code[] = [], no: Code[] = []) =>
    flags?.map((flag) => (flag === null ? null : (flag ? yes : no)[0]!));
  const settled = new Map([
    [uses.outcome, coded(isEvent, outcome?.event, outcome?.nonEvent)],
    [uses.treatment, coded(isTreated, treatment.treatment, treatment.control)],
  ]);
  const needsArms = !arm && (outcome !== undefined || !isCurrent);
  const wanted = [
    uses.outcome,
    uses.time,
    needsArms ? uses.treatment : undefined,
    ...uses.weighting,
    ...uses.covariates,
  ].filter((use) => use !== undefined);
  const stray = outcome && [...renamed.keys()].find((name) => !wanted.some(({ column }) => column === name));
  if (stray !== undefined)
    throw new Refusal([
      { path: `columns.${stray}`, message: "Must be a column's name as the analysis spells it." },
    ]);
  const cohort: Cohort = {
    columns: Object.fromEntries(wanted.map((use) => [use.column, settled.get(use) ?? fromFile(use)])),
    lines: rows.map((row) => table.rowNumbers[row]!),
    arm,
  };
  const kept =
    steps.length > 0 ? [`Its steps keep ${rows.length} of ${countOf(whole.rowCount, "row")}.`] : [];
  const remarks = [...kept, ...warnings.map(({ message }) => message)];
  return { cohort, notes: [...notes, ...remarks.map((remark) => `${data}: ${remark}`)] };
}

/** The columns that the analysis needs from the source at `path`, and the notes on how they were come by. */
export function readCohort(
  file: string,
  path: string,
  source: Source,
  analysis: RegressionAnalysis,
  spellings: Spellings,
) {
  try {
    return read(file, source, analysis, spellings, path === "regression.current");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.problems.map((problem) => ({
        ...problem,
        path: problem.path ? `${path}.${problem.path}` : path,
      })),
    );
  }
}

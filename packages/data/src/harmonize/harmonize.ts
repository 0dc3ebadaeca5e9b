import type { Table } from "../table";
import { kindOf } from "./kinds";
import type { Outcome } from "./outcomes";
import { checkParticipants } from "./participants";
import { standingFlags, toProblems, toWarning } from "./problems";
import { type Raised, Run } from "./run";
import { parseSpec } from "./spec";
import type { Figures, FlowEntry, HarmonizationResult, ProblemCode, Warning } from "./types";

/** The main table, and those that `join` steps name. */
export type Data = { table: Table; tables?: Record<string, Table> };

const UNCHECKED: Warning = {
  code: "noParticipant",
  step: null,
  message:
    "No participant column is named, so nobody counted twice, here or in another source, can be found.",
};

export function applySteps({ table, tables = {} }: Data, input: unknown) {
  const { participant, steps } = parseSpec(input);
  const run = new Run(table, new Map(Object.entries(tables)));
  for (const step of steps) {
    kindOf(step.step).apply(step, run);
    run.endStep();
  }
  const checked = participant === undefined ? undefined : checkParticipants(run, participant);
  const flags = [...standingFlags(run), ...(checked?.flags ?? [])];
  return { run, steps, flags, participants: checked?.participants ?? null };
}

function toFlow({ records, allRows, recordedOutcome }: Run): FlowEntry[] {
  let last = {
    rows: allRows,
    outcome: recordedOutcome,
    figures: recordedOutcome?.summarize(allRows) ?? null,
  };
  return records.map(({ rows, outcome = recordedOutcome, removed, assumed, codes }) => {
    const previous = last;
    if (rows !== last.rows || outcome !== last.outcome) {
      last = { rows, outcome, figures: outcome?.summarize(rows) ?? null };
    }
    const counts = { before: previous.rows.length, after: rows.length, removed, assumed };
    return { ...counts, outcomeBefore: previous.figures, outcomeAfter: last.figures, codes };
  });
}

/** The figures of these rows, or why no model could take them. */
function figuresOf(outcome: Outcome, rows: Uint32Array, where: string): Figures | string {
  if (rows.length === 0) return `No row is left${where}`;
  const figures = outcome.summarize(rows);
  if (outcome.endpoint === "continuous" && !(figures && "sd" in figures && figures.sd > 0)) {
    return `Fewer than two different values are left${where}, so there is no standard deviation`;
  }
  const isUnexposed = !figures || ("exposure" in figures && [figures.exposure].flat()[0] === 0);
  return isUnexposed ? `No exposure is left${where}` : figures;
}

function summarize({ rows, isInArm }: Run, outcome: Outcome): HarmonizationResult["summary"] | string {
  if (!isInArm) return figuresOf(outcome, rows, "");
  const control = figuresOf(outcome, rows.filter(isInArm.control), " in the control arm");
  const treatment = figuresOf(outcome, rows.filter(isInArm.treatment), " in the treatment arm");
  if (typeof control === "string") return control;
  return typeof treatment === "string" ? treatment : { control, treatment };
}

const overall = (code: ProblemCode, detail?: string): Raised => ({
  code,
  detail,
  rows: [],
  step: null,
  choice: undefined,
});

/** Applies a `HarmonizationSpec`. Throws a `Refusal` for faults in the steps; faults in the data pause it. */
export function harmonize(data: Data, spec: unknown): HarmonizationResult {
  const { run, steps, flags, participants } = applySteps(data, spec);
  const open = flags.filter(({ choice }) => !choice);
  if (!run.outcome) open.push(overall("noOutcome"));
  const summary = run.outcome && open.length === 0 ? summarize(run, run.outcome) : null;
  if (typeof summary === "string") open.push(overall("nothingToSummarize", summary));
  return {
    status: open.length === 0 ? "ready" : "paused",
    endpoint: run.outcome?.endpoint ?? null,
    summary: typeof summary === "string" ? null : summary,
    ...(run.timing ?? { cutoff: null, cuts: null, timeUnit: null }),
    unit: run.outcome?.unit ?? null,
    flow: toFlow(run),
    problems: toProblems(open, run, steps),
    warnings: [...flags.flatMap(toWarning), ...run.warnings, ...(participants ? [] : [UNCHECKED])],
    retainedRows: Array.from(run.rows),
    participants,
  };
}

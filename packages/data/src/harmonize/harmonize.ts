import { TIME_LIMITS } from "@priorwork/stats/schema";
import type { Table } from "../table";
import { kindOf } from "./kinds";
import { findMixedArms } from "./mixed-arms";
import type { Outcome } from "./outcomes";
import { checkParticipants } from "./participants";
import { standingFlags, toProblems, toWarning } from "./problems";
import { type Raised, Run } from "./run";
import { parseSpec } from "./spec";
import type { FinalFigures, FlowEntry, HarmonizationResult, ProblemCode, Warning } from "./types";
import { countOf } from "./words";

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

const overall = (code: ProblemCode, detail?: string): Raised => ({
  code,
  detail,
  rows: [],
  step: null,
  choice: undefined,
});

/** The figures of these rows, or why no model could take them. */
function figuresOf(outcome: Outcome, rows: Uint32Array, where: string): FinalFigures | Raised {
  const tooLittle = (detail: string) => overall("nothingToSummarize", detail);
  if (rows.length === 0) return tooLittle(`No row is left${where}`);
  const figures = outcome.summarize(rows);
  if (outcome.endpoint === "continuous" && !(figures && "sd" in figures && figures.sd > 0)) {
    return tooLittle(`Fewer than two different values are left${where}, so there is no standard deviation`);
  }
  const isUnexposed = !figures || ("exposure" in figures && [figures.exposure].flat()[0] === 0);
  if (isUnexposed) return tooLittle(`No exposure is left${where}`);
  const table = outcome.lifeTable?.(rows);
  if (!table || table.times.length <= TIME_LIMITS.times) return table ?? figures;
  const [found, most] = [
    countOf(table.times.length, "different time"),
    TIME_LIMITS.times.toLocaleString("en"),
  ];
  return overall("tooManyTimes", `There are ${found}${where}, and a life table holds at most ${most}`);
}

function summarize({ rows, isInArm }: Run, outcome: Outcome): HarmonizationResult["summary"] | Raised {
  if (!isInArm) return figuresOf(outcome, rows, "");
  const control = figuresOf(outcome, rows.filter(isInArm.control), " in the control arm");
  const treatment = figuresOf(outcome, rows.filter(isInArm.treatment), " in the treatment arm");
  if ("code" in control) return control;
  return "code" in treatment ? treatment : { control, treatment };
}

/** Applies a `HarmonizationSpec`. Throws a `Refusal` for faults in the steps; faults in the data pause it. */
export function harmonize(data: Data, spec: unknown): HarmonizationResult {
  const { run, steps, flags, participants } = applySteps(data, spec);
  const open = flags.filter(({ choice }) => !choice);
  if (!run.outcome) open.push(overall("noOutcome"));
  const summary = run.outcome && open.length === 0 ? summarize(run, run.outcome) : null;
  if (summary && "code" in summary) open.push(summary);
  return {
    status: open.length === 0 ? "ready" : "paused",
    endpoint: run.outcome?.endpoint ?? null,
    summary: summary && "code" in summary ? null : summary,
    ...(run.timing ?? { cutoff: null, cuts: null, timeUnit: null }),
    unit: run.outcome?.unit ?? null,
    ...(run.recordedTimes && { recordedTimes: run.recordedTimes }),
    flow: toFlow(run),
    problems: toProblems(open, run, steps),
    warnings: [...flags.flatMap(toWarning), ...run.warnings, ...(participants ? [] : [UNCHECKED])],
    mixedArms: open.length === 0 ? findMixedArms(run) : null,
    retainedRows: Array.from(run.rows),
    participants,
  };
}

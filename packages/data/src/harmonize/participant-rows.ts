import { applySteps, type Data } from "./harmonize";
import { EVENT, NON_EVENT } from "./outcomes";
import { toProblems, toWarning } from "./problems";

/** What the steps leave, row by row, for a model of participants. Unlike a summary, it needs no outcome. */
export function participantRows(data: Data, spec: unknown) {
  const { run, steps, flags } = applySteps(data, spec);
  const { outcome, isInArm } = run;
  const { status, followUp } = outcome ?? {};
  const rows = Array.from(run.rows);
  const open = flags.filter(({ choice }) => !choice);
  return {
    /** With the columns that the steps added. */
    table: run.table,
    rows,
    /** The kind of outcome that the steps define, and whether they limit it in time. */
    endpoint: outcome?.endpoint,
    isWindowed: run.timing !== undefined,
    /** For each of `rows`, where the steps settle it. */
    isEvent:
      status && rows.map((row) => (status[row] === EVENT ? true : status[row] === NON_EVENT ? false : null)),
    /** For each of `rows`, converted and censored as the steps say. A time is NaN where a problem is open. */
    followUp: followUp && {
      times: rows.map((row) => followUp.times[row] ?? NaN),
      events: rows.map((row) => followUp.events[row] ?? 0),
    },
    isTreated: isInArm && rows.map(isInArm.treatment),
    problems: toProblems(open, run, steps),
    warnings: [...flags.flatMap(toWarning), ...run.warnings],
  };
}

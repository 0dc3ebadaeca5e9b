import {
  type Cause,
  causeInWords,
  countOf,
  type Data,
  type Edit,
  figuresInWords,
  type FinalFigures,
  type FlowEntry,
  type HarmonizationResult,
  inBrief,
  type Step,
  stepInWords,
} from "@priorwork/data/harmonize";
import { formatFigure, isLifeTable, totalsOf } from "@priorwork/stats/schema";

const LISTED = 10;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

function firstOf(items: (string | number)[], total: number): string {
  const shown = items.slice(0, LISTED).join(", ");
  return total > LISTED ? `${shown} and ${total - LISTED} more` : shown;
}

function describeStep(step: Step, index: number, entry: FlowEntry): string[] {
  const [from, to] = [entry.outcomeBefore, entry.outcomeAfter].map(
    (figures) => figures && figuresInWords(figures),
  );
  const details = [
    `Rows: ${entry.before} → ${entry.after}`,
    ...entry.removed.map(({ cause, count }) => `  ${causeInWords(cause)}: ${count}`),
    ...(to ? [`Outcome: ${from && from !== to ? `${from} → ` : ""}${to}`] : []),
    ...(step.reason ? [`Reason: ${step.reason}`] : []),
  ];
  return [`steps.${index}: ${stepInWords(step)}`, ...indented(details)];
}

function editInWords(edit: Edit): string {
  if (edit.action === "restrict") return `add the step ${JSON.stringify({ step: "restrict", ...edit.rule })}`;
  if (edit.action === "choose") return `set steps.${edit.step}.${edit.field} to "${edit.choice}"`;
  const component = edit.component === undefined ? "" : `.components.${edit.component}`;
  return `add ${JSON.stringify(edit.codes).slice(1, -1)} to steps.${edit.step}${component}.${edit.field}`;
}

function describeCause(cause: Cause, data: Data): string[] {
  const { rowUnit } = (cause.table === null ? undefined : data.tables?.[cause.table]) ?? data.table;
  const values = cause.values.map(({ value, count }) => `${value ?? "blank"} (${count})`);
  const place = `${rowUnit === "line" ? "Lines" : "Rows"}${cause.table === null ? "" : ` of ${cause.table}`}`;
  return [
    (cause.step === null ? "" : `steps.${cause.step}: `) + cause.message,
    ...indented([
      ...(values.length > 0 ? [`Values: ${firstOf(values, cause.distinct)}`] : []),
      ...(cause.lines.length > 0 ? [`${place}: ${firstOf(cause.lines, cause.lines.length)}`] : []),
      "Ways out:",
      ...cause.waysOut.map(
        ({ label, caution, edit }) =>
          `- ${label}${edit ? `: ${editInWords(edit)}` : ""}.${caution ? ` ${caution}` : ""}`,
      ),
    ]),
  ];
}

function describeFigures(name: string, figures: FinalFigures, { cutoff }: HarmonizationResult): string[] {
  const headline = `${name}: ${figuresInWords(inBrief(figures))}`;
  if (isLifeTable(figures)) {
    const { times } = figures;
    const [people, longest] = [
      countOf(totalsOf(figures).n ?? 0, "participant"),
      formatFigure(times.at(-1), 4),
    ];
    return [headline, `  A life table of ${people} at ${countOf(times.length, "time")}, up to ${longest}`];
  }
  if (!("cuts" in figures) || figures.cuts.length === 0) return [headline];
  const { cuts, exposure } = figures;
  const byInterval = figures.events.map((events, index) => {
    const [start, end] = [cuts[index - 1] ?? 0, cuts[index] ?? cutoff];
    const span = end === null ? `After ${start}` : `${start} to ${end}`;
    return `${span}: ${events} in ${formatFigure(exposure[index], 4)}`;
  });
  return [headline, ...indented(byInterval)];
}

function describeSummary(result: HarmonizationResult): string[] {
  const { summary } = result;
  if (!summary) return ["Paused: resolve the problems above."];
  const unit = result.endpoint === "binary" ? null : (result.unit ?? result.timeUnit);
  const figures =
    "control" in summary
      ? [
          ...describeFigures("Control", summary.control, result),
          ...describeFigures("Treatment", summary.treatment, result),
        ]
      : describeFigures("Summary", summary, result);
  return ["Ready.", ...figures, ...(unit ? [`Unit: ${unit}`] : [])];
}

export function describeHarmonization(result: HarmonizationResult, steps: Step[], data: Data): string[] {
  const sections = [
    result.flow.flatMap((entry, index) => (steps[index] ? describeStep(steps[index], index, entry) : [])),
    result.warnings.map(
      ({ step, message }) => `Warning${step === null ? "" : ` at steps.${step}`}: ${message}`,
    ),
    ...result.problems.map(({ title, code, causes }) => [
      `${title} (${code})`,
      ...indented(causes.flatMap((cause) => describeCause(cause, data))),
    ]),
    describeSummary(result),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

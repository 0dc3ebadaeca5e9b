import { type Evaluation, handlingProblems, harmonizeRecords } from "@priorwork/domain/harmonization";
import { recordsEntry, type TargetDefinition } from "@priorwork/domain/records";
import type { Problem } from "@priorwork/stats/schema";

const BORROWING = recordsEntry.parse({ decision: "borrow" });

/** What in the worksheet, as against the form below it, keeps its figures from serving the target. */
export const obstaclesOf = (target: TargetDefinition, evaluation: Evaluation, isCut: boolean): Problem[] =>
  [
    ...(harmonizeRecords(target, evaluation, BORROWING).problems ?? []),
    ...(isCut ? handlingProblems(target, evaluation) : []),
  ]
    .filter(({ field }) => /^(steps|participant|baseline)\b/.test(field))
    .map(({ field, message }) => ({ path: field, message }));

/** The same, as sentences that can stand anywhere. */
export const obstaclesInWords = (obstacles: Problem[]) =>
  obstacles
    .map(({ path, message }) => {
      const [part, index] = path.split(".");
      if (part === "steps") return index ? `Step ${Number(index) + 1}: ${message}` : message;
      return `${part === "baseline" ? "Baseline columns" : "Participant identifier"}: ${message}`;
    })
    .join(" ");

/** Steps that are still being built, as against data that have a problem. */
export function whatIsUnfinished({ refusal, problems, steps }: Evaluation): string | undefined {
  if (refusal[0]?.path.startsWith("steps."))
    return `Step ${steps.length + 1} cannot run yet, so the flow stops there.`;
  const lacksOnlyOutcome = problems.length === 1 && problems[0]?.code === "noOutcome";
  return lacksOnlyOutcome ? "No step gives the outcome yet." : undefined;
}

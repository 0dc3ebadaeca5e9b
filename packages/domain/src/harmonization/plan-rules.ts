// A data cut's steps may say where things are in its files. What is done with them is the plan's to say.
import {
  type Choice,
  CHOICE_WORDING,
  columnUses,
  countOf,
  PROBLEM_WORDING,
  type RemovalCause,
  type Step,
} from "@priorwork/data/steps";
import type { FieldProblem } from "../plan";
import { criteriaOf, type CutEntry, type Handling, MET_BY_ALL, type TargetDefinition } from "../records";
import type { Derivation, Evaluation } from "./evaluation";

const CHOICES: Record<Handling, Choice> = {
  "Left out": "exclude",
  "Counted as events": "event",
  "Counted as non-events": "nonEvent",
};

const NO_OTHER_EXCLUSION = "a participant is left out only by its analysis set or for an unknown outcome";
const AMEND = "To do otherwise, the target must be changed, which is an amendment or post hoc.";

/** The plan's rule for rows with this problem, and the one choice that follows it. None may, but to correct the file. */
function ruleFor(
  target: TargetDefinition,
  cause: RemovalCause,
): { rule: string; choice?: Choice } | undefined {
  const { missingOutcomes, lostBeforeCutoff } = target;
  const rule = `missing outcomes are ${missingOutcomes.toLowerCase()}`;
  const leavesOut = CHOICES[missingOutcomes] === "exclude";
  switch (cause) {
    case "followUpTooShort":
      return {
        rule: `those lost before the cutoff are ${lostBeforeCutoff.toLowerCase()}`,
        choice: CHOICES[lostBeforeCutoff],
      };
    case "missingOutcome":
      return { rule, choice: CHOICES[missingOutcomes] };
    case "missingTime":
      return { rule, choice: leavesOut ? "exclude" : "asRecorded" };
    // Otherwise a join to any list of participants would be a way to exclude the rest.
    case "unmatchedKey":
      return { rule: NO_OTHER_EXCLUSION, choice: "keep" };
    case "impossibleValue":
    case "duplicateKey":
      return { rule: NO_OTHER_EXCLUSION };
    default:
      return undefined;
  }
}

/** Where a step deals with unknown outcomes in another way than the plan. A choice that meets no row changes nothing. */
export function* handlingProblems(target: TargetDefinition, { flow }: Evaluation): Generator<FieldProblem> {
  for (const [index, { removed, assumed }] of flow.entries()) {
    const settled = [...removed.map((rows) => ({ ...rows, choice: "exclude" as const })), ...assumed];
    for (const { cause, choice, count } of settled) {
      const planned = ruleFor(target, cause);
      if (!planned || planned.choice === choice || cause === "ineligible" || cause === "otherArm") continue;
      const rows = `the ${countOf(count, "row")} with ${PROBLEM_WORDING[cause].having}`;
      const remedy = planned.choice ? CHOICE_WORDING[planned.choice](rows) : `Correct ${rows} in the file`;
      const otherwise = planned.rule === NO_OTHER_EXCLUSION ? "" : ` ${AMEND}`;
      yield {
        field: `steps.${index}`,
        message: `The plan says that ${planned.rule}. ${remedy}.${otherwise}`,
      };
    }
  }
}

const keyOf = (column: string) => column.trim().toLowerCase();

/** The columns that these steps restrict by. */
export const restrictedColumns = (steps: Step[]): string[] => [
  ...new Set(steps.flatMap((step) => (step.step === "restrict" ? step.column : []))),
];

/** The restriction that picks the one arm, where no step splits them. */
const armColumnOf = (steps: Step[], { armColumn }: CutEntry) =>
  steps.some(({ step }) => step === "split")
    ? undefined
    : restrictedColumns(steps).find((column) => keyOf(column) === keyOf(armColumn));

/** Where the restrictions and the plan's analysis set do not answer to each other. */
export function* populationProblems(
  target: TargetDefinition,
  { steps, lost, participant }: Evaluation,
  entry: CutEntry,
): Generator<FieldProblem> {
  const restricted = restrictedColumns(steps).map(keyOf);
  const matched = criteriaOf(target).map((_, index) => keyOf(entry.criteria[index] ?? ""));
  for (const [index, column] of matched.entries()) {
    if (column === MET_BY_ALL || restricted.includes(column)) continue;
    const message =
      "Choose the restriction that applies this criterion, or say that everyone in the file meets it.";
    yield { field: `criteria.${index}.answer`, message };
  }
  const uses = columnUses(steps);
  matched.push(keyOf(armColumnOf(steps, entry) ?? ""));
  for (const [index, step] of steps.entries()) {
    const count = lost[index];
    if (step.step !== "restrict" || !count) continue;
    const column = keyOf(step.column);
    const use = column === keyOf(participant ?? "") ? "identifier" : uses.get(column);
    if (use ? use === "arm" : matched.includes(column)) continue;
    const fault = use
      ? `by their ${use}, which no plan can allow`
      : "under no criterion of the plan's analysis set";
    const advice = use ? "Remove the step." : `Match it to one, or remove it. ${AMEND}`;
    const message = `The restriction on ${step.column} leaves out ${countOf(count, "participant")} ${fault}. ${advice}`;
    yield { field: `steps.${index}`, message };
  }
}

export function matchesOf(
  target: TargetDefinition,
  { steps }: Evaluation,
  entry: CutEntry,
): Derivation["matches"] {
  const matches = criteriaOf(target).map((criterion, index) => ({
    criterion,
    column: entry.criteria[index] === MET_BY_ALL ? null : (entry.criteria[index] ?? null),
  }));
  const column = armColumnOf(steps, entry);
  return column ? [...matches, { criterion: `In the ${entry.arm} arm`, column }] : matches;
}

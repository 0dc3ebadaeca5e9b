import {
  type Goal,
  isArmName,
  isSureArmName,
  type Step,
  type Suggestion,
  suggestJoin,
  suggestSteps,
} from "@priorwork/data/steps";
import { columnsAfter, sameName, type Tables } from "./columns";
import { GROUPS, hasGroup, KINDS } from "./kinds";
import { asParts, asText, type Fields, type TypedStep } from "./typed-step";

const columnOf = (step: Fields) => asText(step.column ?? step.time);

/** Those that the steps have not already dealt with. */
export function openSuggestions(tables: Tables, steps: TypedStep[], goal: Goal): Suggestion[] {
  const used = steps.flatMap((step) => [step, ...asParts(step.where)]).map(columnOf);
  function isDone(step: Step): boolean {
    const { group } = KINDS[step.step];
    if (group === "Outcome" || group === "Follow-up") return hasGroup(steps, group);
    if (step.step === "split" && steps.some((other) => other.step === "split")) return true;
    const column = columnOf(step);
    return used.some((name) => sameName(name, column) || (isSureArmName(name) && isArmName(column)));
  }
  const columns = columnsAfter(steps, tables);
  const joins = Object.entries(tables.others).flatMap(([name, other]) => {
    const isJoined = steps.some(({ table }) => table === name);
    return (other && !isJoined && suggestJoin(columns, other.columns, name)) || [];
  });
  const open = suggestSteps(columns, goal).filter(
    ({ alternatives }) => !alternatives.some((alternative) => alternative.steps.some(isDone)),
  );
  const hasEvent = hasGroup([...steps, ...open.flatMap(firstSteps)], "Outcome");
  return [...joins, ...open.filter((each) => hasEvent || !hasGroup(firstSteps(each), "Follow-up"))];
}

const firstSteps = ({ alternatives: [first] }: Suggestion): Step[] => first?.steps ?? [];

/** Who is in the analysis is settled ahead of the outcome, so that the flow's later counts are of them alone. */
export function withSuggested(steps: TypedStep[], added: Step[]): TypedStep[] {
  const rank = ({ step }: TypedStep) => GROUPS.indexOf(KINDS[step].group);
  return added.reduce((list: TypedStep[], step) => {
    // A join may bring the column that the step needs.
    const lastJoin = list.findLastIndex((other) => other.step === "join");
    const later = list.findIndex(
      (other, index) =>
        index > lastJoin && KINDS[other.step].group !== "New column" && rank(other) > rank(step),
    );
    return list.toSpliced(later < 0 ? list.length : later, 0, step);
  }, steps);
}

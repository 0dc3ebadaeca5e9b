import type { FieldProblem } from "@priorwork/domain/plan";
import { checkCurrentData, problemsUnder, type TypedOutcomes } from "@priorwork/domain/records";
import { demandTargetAsSeen, readTargets } from "../targets/read-targets";
import { found, invalid, invalidField, type ProjectScope } from "../use-case";
import { type CutContent, measurementHashOf } from "./read-cuts";

export async function checkOutcomes(
  scope: ProjectScope,
  typed: TypedOutcomes,
): Promise<CutContent["outcomes"]> {
  const targets = await readTargets(scope);
  const outcomes: CutContent["outcomes"] = {};
  const problems: FieldProblem[] = [];
  for (const [targetId, arms] of Object.entries(typed)) {
    const target = found(
      targets.find(({ id }) => id === targetId),
      "target",
    );
    demandTargetAsSeen(target, arms.targetHash);
    const { definition } = target;
    const checked = checkCurrentData(definition.endpoint, arms);
    if (checked.problems) problems.push(...problemsUnder(`outcomes.${targetId}`, checked.problems));
    else if (Object.keys(checked.value).length > 0) {
      outcomes[targetId] = { measurementHash: measurementHashOf(definition), current: checked.value };
    }
  }
  if (problems.length > 0) throw invalid(problems);
  if (Object.keys(outcomes).length === 0)
    throw invalidField("outcomes", "Enter the figures of at least one arm.");
  return outcomes;
}

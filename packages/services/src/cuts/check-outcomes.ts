import { lateIntervals } from "@priorwork/domain/harmonization";
import type { FieldProblem } from "@priorwork/domain/plan";
import { checkCurrentData, problemsUnder, timelineOf, type TypedOutcomes } from "@priorwork/domain/records";
import { isLifeTable } from "@priorwork/stats/schema";
import { demandTargetAsSeen, readTargets } from "../targets/read-targets";
import { found, invalid, invalidField, type ProjectScope } from "../use-case";
import { type CutContent, measurementHashOf } from "./read-cuts";

/** Nobody can retype a life table, so a target that is left blank keeps those that it had `before`. */
export async function checkOutcomes(
  scope: ProjectScope,
  typed: TypedOutcomes,
  before: CutContent["outcomes"] = {},
): Promise<CutContent["outcomes"]> {
  const targets = await readTargets(scope);
  const outcomes = Object.fromEntries(
    Object.entries(before).filter(([, { current }]) => Object.values(current).some(isLifeTable)),
  );
  const problems: FieldProblem[] = [];
  for (const [targetId, arms] of Object.entries(typed)) {
    const target = found(
      targets.find(({ id }) => id === targetId),
      "target",
    );
    demandTargetAsSeen(target, arms.targetHash);
    const { definition } = target;
    const checked = checkCurrentData(definition.endpoint, arms);
    const timeline = timelineOf(definition);
    const late = Object.entries(checked.value ?? {}).flatMap(([name, arm]) =>
      timeline ? [...lateIntervals(name, arm, timeline)] : [],
    );
    problems.push(...problemsUnder(`outcomes.${targetId}`, checked.problems ?? late));
    if (checked.value && Object.keys(checked.value).length > 0) {
      outcomes[targetId] = { measurementHash: measurementHashOf(definition), current: checked.value };
    }
  }
  if (problems.length > 0) throw invalid(problems);
  if (Object.keys(outcomes).length === 0)
    throw invalidField("outcomes", "Enter the figures of at least one arm.");
  return outcomes;
}

import { stepsWith } from "@priorwork/domain/scenarios";
import type { VersionContent } from "../analyses/version-content";
import type { Variant } from "../tasks/run";
import { hashOf } from "../use-case/stored-json";

export function variantsOf({ plan, sources }: VersionContent): Variant[] {
  return plan.scenarios.flatMap(({ id: scenarioId, choices = [] }) =>
    sources.flatMap(({ id, name, harmonization }) => {
      const own = choices.filter(({ sourceId }) => sourceId === id);
      if (own.length === 0 || !harmonization?.records) return [];
      const { files, participant, steps } = harmonization.records;
      const recipe = { tables: files, participant: participant ?? "", steps: stepsWith(steps, own) };
      return { key: hashOf(recipe), scenarioId, source: { id, name }, ...recipe };
    }),
  );
}

import { characteristicsOf } from "@priorwork/domain/cohorts";
import type { Harmonization } from "@priorwork/domain/harmonization";
import type { PlanContext } from "@priorwork/domain/plan";
import { measureOf } from "@priorwork/domain/records";
import { recordsInContext } from "@priorwork/domain/scenarios";
import type { Target } from "../targets/read-targets";
import type { Source } from "./read-sources";

/** Only usable sources get in, so no plan can name another. */
export const planContextOf = (
  target: Pick<Target, "definition">,
  sources: (Pick<Source, "id" | "name" | "standing"> & { harmonization: Harmonization | null })[],
): PlanContext => ({
  measure: measureOf(target.definition),
  sources: sources.flatMap(({ id, name, standing, harmonization }) => {
    if (standing.status !== "usable") return [];
    const { figures, decision } = standing;
    if (!harmonization?.records) return [{ id, name, figures, decision }];
    const { records: pinned, baseline = [] } = harmonization;
    const records = {
      ...recordsInContext(pinned),
      fileHashes: pinned.files.map(({ hash }) => hash),
      characteristics: characteristicsOf(pinned.characteristics ?? [], baseline),
      hasArms: pinned.steps.some(({ step }) => step === "split"),
    };
    return [{ id, name, figures, decision, records }];
  }),
});

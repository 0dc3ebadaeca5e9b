import type { Label, VersionLabels } from "@priorwork/domain/labels";
import { PRIMARY_ID } from "@priorwork/domain/scenarios";
import { labelled } from "./wording";

/** The label of a scenario, or else of the primary analysis, which also stands for itself without borrowing. */
export const labelIn = ({ label, scenarioLabels }: VersionLabels, id = PRIMARY_ID): Label =>
  scenarioLabels[id] ?? scenarioLabels[PRIMARY_ID] ?? label;

/** Analyses that share a label and its reason. The primary analysis's group is first, and post hoc work is last. */
export function groupByLabel<Analysis extends { id: string }>(analyses: Analysis[], labels: VersionLabels) {
  const groups = new Map<string, { label: Label; members: Analysis[] }>();
  for (const analysis of analyses) {
    const label = labelIn(labels, analysis.id);
    groups.set(label.reason, { label, members: [...(groups.get(label.reason)?.members ?? []), analysis] });
  }
  const placeOf = ({ label, members }: { label: Label; members: Analysis[] }) =>
    members.some(({ id }) => id === PRIMARY_ID) ? 0 : label.kind === "postHoc" ? 2 : 1;
  return [...groups.values()].toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** Names a version's label, and one analysis's too where that differs. */
export function captionIn(name: string, labels: VersionLabels, id = PRIMARY_ID): string {
  const own = labelIn(labels, id);
  const analysis = labelled(id === PRIMARY_ID ? "its primary analysis" : "this scenario", own);
  return labelled(name, labels.label) + (own.kind === labels.label.kind ? "" : ` (${analysis})`);
}

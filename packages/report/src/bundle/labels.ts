import { type Label, labelsOf, type ProjectLabels } from "@priorwork/domain/labels";
import { type Item, itemsOf, type ItemOf } from "./contents";

export const labelsOfItem = (labels: ProjectLabels, { event }: ItemOf<"version" | "result">) =>
  labelsOf(labels, event.targetId, event.version, "cut" in event ? event.cut : null);

/** Reasons stay out, so that a release that words them otherwise still verifies the bundle. */
const inBrief = ({ kind, qualifiers }: Label) => ({ label: kind, qualifiers });

/** The labels of each version and result, by its member. */
export function labelsByMember(labels: ProjectLabels, items: Item[]) {
  const entries = itemsOf(items, "version", "result").map((item) => {
    const { label, scenarioLabels } = labelsOfItem(labels, item);
    const analyses = Object.entries(scenarioLabels).map(([id, own]) => [id, inBrief(own)] as const);
    const inForce = labels.targets[item.event.targetId]?.inForce === item.event.version;
    return [item.path, { ...inBrief(label), inForce, analyses: Object.fromEntries(analyses) }] as const;
  });
  return Object.fromEntries(entries);
}

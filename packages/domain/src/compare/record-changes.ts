import { type Plan, RATIONALE_LABELS, rationalesOf, WEAK_PRIOR_LABELS } from "../plan";
import { NO_BORROWING_ID } from "../scenarios";

export const ORIGIN_LABELS = { sources: "Derived from the sources used", elicited: "Elicited from experts" };

/** What a version pins that no figure depends on. */
export type Recorded = {
  plan: Plan;
  selectionCriteria: string;
  target: { rank: number; definition: { name: string } };
};

function passagesOf({ plan, selectionCriteria, target }: Recorded): [label: string, text: string][] {
  return [
    ["Target's name", target.definition.name],
    ["Target's rank", String(target.rank)],
    ...rationalesOf(plan).map(({ name, text }): [string, string] => [RATIONALE_LABELS[name], text]),
    ["Prior's origin", plan.priorOrigin ? ORIGIN_LABELS[plan.priorOrigin] : ""],
    ["Elicited", (plan.elicited ?? []).map((name) => WEAK_PRIOR_LABELS[name]).join(", ")],
    ["Why borrowing is needed", plan.whyBorrow ?? ""],
    ["Protocol version", plan.protocolVersion ?? ""],
    ["Regulatory advice", plan.regulatoryAdvice ?? ""],
    ["Selection criteria", selectionCriteria],
  ];
}

export function passageChange(label: string, was = "", now = ""): string[] {
  if (was === now) return [];
  if (was && now) return [`${label}: from “${was}” to “${now}”.`];
  return [now ? `${label}: now “${now}”.` : `${label}: no longer “${was}”.`];
}

function scenarioChanges(earlier: Plan, later: Plan): string[] {
  const onlyIn = ({ scenarios }: Plan, other: Plan, lead: string) => {
    const names = scenarios
      .filter(({ id }) => id !== NO_BORROWING_ID && !other.scenarios.some((scenario) => scenario.id === id))
      .map(({ name }) => `“${name}”`);
    return names.length > 0
      ? [`${names.length > 1 ? "Scenarios" : "Scenario"} ${lead}: ${names.join(", ")}.`]
      : [];
  };
  const reworded = later.scenarios.flatMap(({ id, name, rationale, similarity }) => {
    const was = earlier.scenarios.find((scenario) => scenario.id === id);
    if (!was) return [];
    return [
      ...passageChange("Name of a scenario", was.name, name),
      ...passageChange(`Rationale of “${name}”`, was.rationale, rationale),
      ...passageChange(`${RATIONALE_LABELS.similarity} in “${name}”`, was.similarity, similarity),
    ];
  });
  return [...onlyIn(later, earlier, "added"), ...onlyIn(earlier, later, "removed"), ...reworded];
}

/** The differences between two versions that move no result, in sentences. */
export function recordChanges(earlier: Recorded, later: Recorded): string[] {
  const [was, now] = [new Map(passagesOf(earlier)), new Map(passagesOf(later))];
  return [
    ...scenarioChanges(earlier.plan, later.plan),
    ...[...new Set([...was.keys(), ...now.keys()])].flatMap((label) =>
      passageChange(label, was.get(label), now.get(label)),
    ),
  ];
}

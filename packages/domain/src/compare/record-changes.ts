import { closingQuote } from "../labels";
import { type Plan, RATIONALE_LABELS, rationalesOf, WEAK_PRIOR_LABELS } from "../plan";
import { NO_BORROWING_ID } from "../scenarios";

export const ORIGIN_LABELS = { sources: "Derived from the sources used", elicited: "Elicited from experts" };

/** What a version pins that no figure depends on. */
export type Recorded = {
  plan: Plan;
  selectionCriteria: string;
  target: { rank: number; definition: { name: string } };
};

type Passage = [label: string, text: string];

const provenanceOf = ({ priorOrigin, elicited = [] }: Pick<Plan, "priorOrigin" | "elicited">): Passage[] => [
  ["Prior's origin", priorOrigin ? ORIGIN_LABELS[priorOrigin] : ""],
  ["Elicited", elicited.map((name) => WEAK_PRIOR_LABELS[name]).join(", ")],
];

function passagesOf({ plan, selectionCriteria, target }: Recorded): Passage[] {
  return [
    ["Target's name", target.definition.name],
    ["Target's rank", String(target.rank)],
    ...rationalesOf(plan).map(({ name, text }): Passage => [RATIONALE_LABELS[name], text]),
    ...provenanceOf(plan),
    ["Why borrowing is needed", plan.whyBorrow ?? ""],
    ["Protocol version", plan.protocolVersion ?? ""],
    ["Regulatory advice", plan.regulatoryAdvice ?? ""],
    ["Selection criteria", selectionCriteria],
  ];
}

export function passageChange(label: string, was = "", now = ""): string[] {
  if (was === now) return [];
  if (was && now) return [`${label}: from “${was}” to ${closingQuote(now)}`];
  return [now ? `${label}: now ${closingQuote(now)}` : `${label}: no longer ${closingQuote(was)}`];
}

function passageChanges(earlier: Passage[], later: Passage[]): string[] {
  const [was, now] = [new Map(earlier), new Map(later)];
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((label) =>
    passageChange(label, was.get(label), now.get(label)),
  );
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
  const inherited = passageChanges(provenanceOf(earlier), provenanceOf(later));
  const reworded = later.scenarios.flatMap(({ id, name, rationale, similarity, ...scenario }) => {
    const was = earlier.scenarios.find((scenario) => scenario.id === id);
    if (!was) return [];
    return [
      ...passageChange("Name of a scenario", was.name, name),
      ...passageChange(`Rationale of “${name}”`, was.rationale, rationale),
      ...passageChange(`${RATIONALE_LABELS.similarity} in “${name}”`, was.similarity, similarity),
      ...passageChanges(provenanceOf(was), provenanceOf(scenario))
        .filter((sentence) => !inherited.includes(sentence))
        .map((sentence) => `In “${name}”: ${sentence}`),
    ];
  });
  const orderIn = ({ scenarios }: Plan, other: Plan) =>
    scenarios.flatMap(({ id }) => (other.scenarios.some((scenario) => scenario.id === id) ? id : [])).join();
  const reordered =
    orderIn(earlier, later) === orderIn(later, earlier) ? [] : ["The scenarios were reordered."];
  return [
    ...onlyIn(later, earlier, "added"),
    ...onlyIn(earlier, later, "removed"),
    ...reworded,
    ...reordered,
  ];
}

/** The differences between two versions that move no result, in sentences. */
export function recordChanges(earlier: Recorded, later: Recorded): string[] {
  return [
    ...scenarioChanges(earlier.plan, later.plan),
    ...passageChanges(passagesOf(earlier), passagesOf(later)),
  ];
}

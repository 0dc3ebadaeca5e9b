import { RATIONALE_LABELS } from "@priorwork/domain/plan";
import { type ChangeGroup, type ChangeKind, describeChanges } from "@priorwork/domain/scenarios";
import { capitalize, inList } from "@priorwork/domain/wording";
import { type Row, table } from "../../model";
import type { Version } from "../snapshot";
import { columns, labelName, NOT_STATED } from "./words";

/** Each kind of input: all of it, and what a change leaves of it. */
const KEPT: Record<ChangeKind, [whole: string, rest: string]> = {
  current: ["the current data", "the other current data"],
  sources: ["the sources", "the other sources"],
  harmonization: ["the harmonization", "the rest of the harmonization"],
  prior: ["every prior", "any other prior setting that applies"],
  rule: ["the success rule", "the rest of the rule"],
};

function fixedInWords(groups: ChangeGroup[]): string {
  const kept = groups.flatMap(({ kind, changed, fixed }) =>
    fixed.length > 0 ? KEPT[kind][changed.length > 0 ? 1 : 0] : [],
  );
  return `${capitalize(inList([KEPT.current[0], ...kept]))}.`;
}

/** Each scenario against the primary analysis: what it changes, what stays fixed, and why it is there. */
export function scenarioDefinitions({ plan, context, labels: own }: Version, caption: string, labels = own) {
  const rows = plan.scenarios.flatMap((scenario): Row[] => {
    const { id, name, rationale, similarity } = scenario;
    const groups = describeChanges({ ...plan, context }, { ...scenario, context });
    return [
      { group: `${name} (${labelName(labels.scenarioLabels[id] ?? labels.label).toLowerCase()})` },
      ["Changes", groups.flatMap(({ changed }) => changed).join(" ") || "Nothing."],
      ["Keeps fixed", fixedInWords(groups)],
      [
        "Rationale",
        [rationale || NOT_STATED, similarity ? `\n${RATIONALE_LABELS.similarity}: ${similarity}` : ""],
      ],
    ];
  });
  return (
    rows.length > 0 && table({ caption, columns: columns("Scenario", "Against the primary analysis"), rows })
  );
}

import { designChanges } from "../design";
import { type Standing, STATUS_LABELS } from "../harmonization";
import type { PlanContext } from "../plan";
import { TARGET_FIELD_LABELS, type TargetDefinition } from "../records";
import { CHANGE_LABELS, describeChanges } from "../scenarios";
import { substanceInWords } from "./column";
import { passageChange, recordChanges, type Recorded } from "./record-changes";
import { same } from "./same";

type Source = {
  id: string;
  name: string;
  citation: string;
  registryNumber: string;
  standing: Standing;
  harmonization: { hash: string } | null;
};

export type PinnedVersion = Recorded & {
  target: { definition: TargetDefinition };
  sources: Source[];
  context: PlanContext;
};

/** One kind of input, and a sentence for each change to it. */
export type VersionChange = { label: string; changed: string[] };

const TARGET = "Target";

/** Whether it bears on the primary analysis, and not only on scenarios, the design or the wording. */
export const isOfPrimary = ({ label }: VersionChange): boolean =>
  label === TARGET || Object.values(CHANGE_LABELS).includes(label);

function targetChanges(earlier: PinnedVersion, later: PinnedVersion): string[] {
  const [was, now] = [substanceInWords(earlier.target.definition), substanceInWords(later.target.definition)];
  return Object.entries(TARGET_FIELD_LABELS).flatMap(([field, label]) =>
    passageChange(label, was[field], now[field]),
  );
}

const statusOf = ({ standing }: Source) => STATUS_LABELS[standing.status].toLowerCase();

/** Of every source that was considered, whether or not the primary analysis borrows from it. */
function consideredChanges(earlier: Source[], later: Source[]): string[] {
  return later.flatMap((source) => {
    const was = earlier.find(({ id }) => id === source.id);
    const name = `“${source.name}”`;
    if (!was) return `${name} is newly considered: ${statusOf(source)}.`;
    return [
      ...passageChange("Name of a source", was.name, source.name),
      ...passageChange(`Citation of ${name}`, was.citation, source.citation),
      ...passageChange(`Registry number of ${name}`, was.registryNumber, source.registryNumber),
      ...passageChange(`Standing of ${name}`, statusOf(was), statusOf(source)),
    ];
  });
}

const revisions = (earlier: Source[], later: Source[]) =>
  later.flatMap(({ id, name, harmonization }) => {
    const was = earlier.find((source) => source.id === id);
    if (!was || was.harmonization?.hash === harmonization?.hash) return [];
    return `The harmonization of “${name}” was ${was.harmonization ? "revised" : "recorded"}.`;
  });

/** A scenario follows the primary analysis, so what is said of the primary is not said again. */
function scenarioChanges(earlier: PinnedVersion, later: PinnedVersion, said: string[]): string[] {
  return later.plan.scenarios.flatMap((scenario) => {
    const was = earlier.plan.scenarios.find(({ id }) => id === scenario.id);
    if (!was) return [];
    const own = describeChanges({ ...was, context: earlier.context }, { ...scenario, context: later.context })
      .flatMap(({ changed }) => changed)
      .filter((sentence) => !said.includes(sentence));
    return own.length > 0 ? `In “${scenario.name}”: ${own.join(" ")}` : [];
  });
}

const pinnedBy = ({ plan, selectionCriteria, sources, target: { rank, definition } }: PinnedVersion) => ({
  plan,
  selectionCriteria,
  sources,
  rank,
  definition,
});

/** So that nobody is told that nothing changed when something did, such as a number past its twelfth digit. */
const UNWORDED: VersionChange = {
  label: "Other",
  changed: ["The versions differ in a detail that is not listed here. Read both in full."],
};

/** Everything that differs between two versions, in sentences. A kind of input that is unchanged is left out. */
export function versionChanges(earlier: PinnedVersion, later: PinnedVersion): VersionChange[] {
  const primary = describeChanges(
    { ...earlier.plan, context: earlier.context },
    { ...later.plan, context: later.context },
  );
  const more = {
    [CHANGE_LABELS.sources]: consideredChanges(earlier.sources, later.sources),
    [CHANGE_LABELS.harmonization]: revisions(earlier.sources, later.sources),
  };
  const said = primary.flatMap(({ changed }) => changed);
  const changes = [
    { label: TARGET, changed: targetChanges(earlier, later) },
    ...primary.map(({ label, changed }) => ({ label, changed: [...changed, ...(more[label] ?? [])] })),
    { label: "Scenario settings", changed: scenarioChanges(earlier, later, said) },
    { label: "Design", changed: designChanges(earlier, later) },
    { label: "Rest of the plan", changed: recordChanges(earlier, later) },
  ].filter(({ changed }) => changed.length > 0);
  return changes.length > 0 || same(pinnedBy(earlier), pinnedBy(later)) ? changes : [UNWORDED];
}

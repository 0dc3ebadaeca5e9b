import { stepInWords } from "@priorwork/data/steps";
import type { Harmonization } from "@priorwork/domain/harmonization";
import {
  CHECK_LABELS,
  CHECKS,
  DECISION_LABELS,
  POCOCK_ANSWER_LABELS,
  POCOCK_CRITERIA,
  POCOCK_LABELS,
  VERDICT_LABELS,
} from "@priorwork/domain/records";
import { armInWords, inList } from "@priorwork/domain/wording";
import type { Arm } from "@priorwork/stats/schema";

type Revision = Harmonization & { targetHash: string };

export const decisionInWords = ({ decision }: Pick<Harmonization, "decision">) =>
  decision ? DECISION_LABELS[decision].label : "Undecided";

const inWords = (arm: Arm | null) => arm && armInWords(arm, { unit: "" });

/** What is short enough to show on both sides of a change. */
const valuesOf = (revision: Revision): [string, string | null | undefined][] => [
  ["Decision", decisionInWords(revision)],
  ["Harmonized figures", inWords(revision.harmonizedFigures)],
  ["Whole study's figures", inWords(revision.overallFigures)],
  ["Assessed at", revision.window],
  ...CHECKS.map((check): [string, string | null | undefined] => {
    const verdict = revision.findings[check]?.verdict;
    return [CHECK_LABELS[check].label, verdict && VERDICT_LABELS[verdict].toLowerCase()];
  }),
  ...POCOCK_CRITERIA.map((criterion): [string, string | undefined] => {
    const answer = revision.pocock?.[criterion]?.answer;
    return [POCOCK_LABELS[criterion].label, answer && POCOCK_ANSWER_LABELS[answer].toLowerCase()];
  }),
  ["Files", revision.records?.files.map(({ name, hash }) => `${name} (${hash.slice(0, 8)})`).join(", ")],
];

/** What is only named when it changes. */
const passagesOf = ({
  reason,
  findings,
  pocock,
  baseline = [],
  records,
  harmonizedFigures: arm,
}: Revision): [string, unknown][] => [
  // Their words give only totals, which stay the same when an event moves to another interval.
  ["the figures by interval", arm && "cuts" in arm ? arm : null],
  ["the reason", reason],
  ...CHECKS.map((check): [string, unknown] => [
    `the evidence on ${CHECK_LABELS[check].label.toLowerCase()}`,
    [findings[check]?.evidence ?? "", findings[check]?.step],
  ]),
  ["the notes on Pocock's criteria", POCOCK_CRITERIA.map((criterion) => pocock?.[criterion]?.note ?? "")],
  ["the baseline characteristics", baseline],
  ["the baseline columns or their codes", records?.characteristics],
  ["the statements on the file", [records?.participant, records?.statements, records?.allControls]],
  ["the reasons for steps", records?.steps.flatMap(({ reason: why }) => why ?? []) ?? []],
];

function stepChanges(earlier: Revision, later: Revision): string[] {
  const [before = [], after = []] = [earlier, later].map(({ records }) => records?.steps.map(stepInWords));
  const changes = [
    ...before.filter((step) => !after.includes(step)).map((step) => `Step removed: ${step}`),
    ...after.filter((step) => !before.includes(step)).map((step) => `Step added: ${step}`),
  ];
  return changes.length === 0 && before.join() !== after.join() ? ["The steps were reordered."] : changes;
}

/** A sentence for each way in which a harmonization differs from the one before it. */
export function changesInWords(earlier: Revision, later: Revision): string[] {
  const [values, passages] = [new Map(valuesOf(earlier)), new Map(passagesOf(earlier))];
  const changed = valuesOf(later).flatMap(([label, value]) => {
    const was = values.get(label);
    if ((was || "") === (value || "")) return [];
    return was ? `${label}: ${was} → ${value || "none"}.` : `${label}: ${value}.`;
  });
  const edited = passagesOf(later).flatMap(([label, passage]) =>
    JSON.stringify(passage) === JSON.stringify(passages.get(label)) ? [] : label,
  );
  return [
    ...(earlier.targetHash === later.targetHash ? [] : ["Made for a changed target."]),
    ...changed,
    ...stepChanges(earlier, later),
    ...(edited.length > 0 ? [`Edited ${inList(edited)}.`] : []),
  ];
}

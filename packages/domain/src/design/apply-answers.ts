import {
  type Answers,
  type BorrowingSetting,
  type Borrowing,
  dialOf,
  type Sizes,
  type Unanswered,
} from "@priorwork/stats/schema";
import { DIALS } from "../methods";
import { type DraftFields, type DraftPatch, toField } from "../plan";

/** The settings that say how much a prior borrows, the main one first. */
export function borrowingSettings({ method, robust }: Borrowing): BorrowingSetting[] {
  const own = dialOf(method);
  return [
    ...(typeof robust?.informativeWeight === "number" ? (["informativeWeight"] as const) : []),
    ...(own ? [own] : []),
  ];
}

function sizePatch({ control, effect, treatment }: Sizes): DraftPatch {
  const at = (prefix: string, size: object = {}) =>
    Object.entries(size).map(([name, value]) => [`${prefix}.${name}`, toField(value)]);
  return Object.fromEntries([...at("planned", control ?? effect), ...at("design.treatment", treatment)]);
}

const settingPatch = (borrowing: Borrowing, vary: BorrowingSetting, value: number, fields: DraftFields) =>
  vary === "informativeWeight"
    ? { informativeWeight: toField(value) }
    : DIALS[vary].patch(borrowing, value, fields);

export const isAnswered = <Answer extends object>(
  answer: Answer | Unanswered | undefined,
): answer is Exclude<Answer, Unanswered> => answer !== undefined && !("reason" in answer);

/** The edits that put a solver's answers into the draft. None if it found none. */
export function applyAnswers(answers: Answers, prior: Borrowing, fields: DraftFields): DraftPatch {
  const { sampleSize, bound, borrowing } = answers;
  const patch: DraftPatch = {};
  if (isAnswered(sampleSize)) Object.assign(patch, sizePatch(sampleSize.design));
  if (isAnswered(sampleSize) && sampleSize.events) patch["design.events"] = String(sampleSize.events);
  if (isAnswered(bound))
    for (const index of bound.criteria) patch[`success.${index}.probability`] = toField(bound.probability);
  if (isAnswered(borrowing))
    Object.assign(patch, settingPatch(prior, borrowing.vary, borrowing.value, fields));
  return patch;
}

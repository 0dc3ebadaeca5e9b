import {
  type Answers,
  type BorrowingSetting,
  type Borrowing,
  type Sizes,
  type Unanswered,
} from "@priorwork/stats/schema";
import { componentsOf, type DraftFields, type DraftPatch, gammaRate, toField } from "../plan";

const METHOD_SETTINGS: Partial<Record<Borrowing["method"], BorrowingSetting>> = {
  power: "discount",
  normalizedPower: "discountMean",
  commensurate: "precision",
  map: "heterogeneityScale",
};

/** The settings that say how much a prior borrows, the main one first. */
export function borrowingSettings({ method, robust }: Borrowing): BorrowingSetting[] {
  const own = METHOD_SETTINGS[method];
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

/** An unknown precision keeps its shape, and has its mean moved to `value`. */
function precisionPatch(borrowing: Borrowing, value: number, fields: DraftFields): DraftPatch {
  if (borrowing.method !== "commensurate" || typeof borrowing.precision === "number")
    return { precision: toField(value) };
  const parts = componentsOf(borrowing.precision).filter((part) => part.family === "gamma");
  const total = (term: (part: (typeof parts)[number]) => number) =>
    parts.reduce((sum, part) => sum + part.weight * term(part), 0);
  const times = (value * total(() => 1)) / total((part) => part.shape / gammaRate(part));
  const prefix = fields.precisionKind === "gamma" ? "precisionGamma" : "precisionMixture";
  return Object.fromEntries(
    parts.map(({ rate, scale = 1 }, index) =>
      rate === undefined
        ? [`${prefix}.${index}.scale`, toField(scale * times, 8)]
        : [`${prefix}.${index}.rate`, toField(rate / times, 8)],
    ),
  );
}

function settingPatch(borrowing: Borrowing, vary: BorrowingSetting, value: number, fields: DraftFields) {
  const { a = 1, b = 1 } = borrowing.method === "normalizedPower" ? borrowing.discountPrior : {};
  const patches: Record<BorrowingSetting, DraftPatch> = {
    informativeWeight: { informativeWeight: toField(value) },
    discount: { discount: toField(value), discountPerStudy: null },
    discountMean: {
      "discountPrior.a": toField((a + b) * value),
      "discountPrior.b": toField((a + b) * (1 - value)),
    },
    precision: precisionPatch(borrowing, value, fields),
    heterogeneityScale: { "heterogeneityPrior.scale": toField(value) },
  };
  return patches[vary];
}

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

import { type Borrowing, formatFigure, type SpecOf } from "@priorwork/stats/schema";
import { componentsOf, gammaRate, gammaSecond } from "../../plan/distribution-fields";
import { toField } from "../../plan/parse-number";
import type { DraftFields, DraftPatch } from "../../plan/types";
import { formatValue } from "../../wording/figures";
import { distanceScale, precisionUnit } from "../../wording/scales";
import { moved, plain, type SweepContext, type SweepScale } from "../../wording/sweep-scale";
import { ratioRange } from "../../wording/times";
import type { Varying } from "../method";
import { hasPrecisionPrior, PRIOR_PREFIXES, priorPrefix } from "./precision";

function precisionScale(context: SweepContext): SweepScale {
  const unit = `in ${precisionUnit(context.display)}, log scale`;
  // The mean of a skewed prior stands for no one spread between the trials.
  if (hasPrecisionPrior(context.borrowing)) return plain(`Prior mean precision ${unit}`);
  const spread = (sd: number) => (moved(context, sd) - moved(context, -sd)) / 2;
  return {
    ...plain(`Precision ${unit}`),
    gloss: (precision) =>
      context.display.endpoint === "timeToEvent"
        ? `95% of new hazards are within a factor of ${formatFigure(ratioRange(precision ** -0.5).upper)} of the true historical ones`
        : `the trials differ by a standard deviation of about ${formatValue(spread(precision ** -0.5), distanceScale(context.display))}`,
  };
}

/** An unknown precision keeps its shape, and has its mean moved to `value`. */
function precisionPatch(borrowing: Borrowing, value: number, fields: DraftFields): DraftPatch {
  if (borrowing.method !== "commensurate" || typeof borrowing.precision === "number")
    return { precision: toField(value) };
  const parts = componentsOf(borrowing.precision).filter((part) => part.family === "gamma");
  const total = (term: (part: (typeof parts)[number]) => number) =>
    parts.reduce((sum, part) => sum + part.weight * term(part), 0);
  const times = (value * total(() => 1)) / total((part) => part.shape / gammaRate(part));
  const prefix = priorPrefix(fields);
  return Object.fromEntries(
    parts.map(({ rate, scale = 1 }, index) =>
      rate === undefined
        ? [`${prefix}.${index}.scale`, toField(scale * times, 8)]
        : [`${prefix}.${index}.rate`, toField(rate / times, 8)],
    ),
  );
}

export const varying = {
  moved({ precision }, { times }) {
    if (typeof precision === "number") return { precision: toField(precision * times) };
    const fields = componentsOf(precision).flatMap((part, index) =>
      Object.entries(part.family === "gamma" ? gammaSecond(gammaRate(part) / times) : {}).flatMap(
        ([name, text]) => Object.values(PRIOR_PREFIXES).map((prefix) => [`${prefix}.${index}.${name}`, text]),
      ),
    );
    return Object.fromEntries(fields);
  },
  // The differences that would matter change only what is reported.
  essence: ({ method, initial, precision }, sourceIds) => [method, initial, precision, sourceIds],
  dial: {
    name: "Precision",
    // A sweep moves a precision's prior by its mean.
    noun: (borrowing) => (hasPrecisionPrior(borrowing) ? "prior mean precision" : "precision"),
    solved: "precision",
    end: (value) => formatFigure(value, 2),
    scale: precisionScale,
    patch: precisionPatch,
  },
} satisfies Varying<SpecOf<"commensurate">>;

// What the documents say of a borrowing prior: its method's own account, and that of any robust part.
import { accountFor } from "@priorwork/domain/methods/accounts";
import { WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import {
  type Display,
  distanceScale,
  formatStated,
  parameterScale,
  type PriorRow,
  priorRow,
  statedOn,
} from "@priorwork/domain/wording";
import { type Result, type RobustSpec, usesHistory } from "@priorwork/stats/schema";
import { type Block, formula, type Inline, math, paragraph, tex, text } from "../../model";
import { cite } from "./citations";
import { passageBlocks, proseText } from "./prose";

export type MethodText = {
  /** Follows "has", with its citations. */
  name: Inline[];
  /** Defines the informative prior, π₁. */
  model: Block[];
  priors: PriorRow[];
};

function informativePart(result: Result, display: Display): MethodText {
  const { borrowing } = result.model;
  const account = accountFor(borrowing.method);
  const initial = "initial" in borrowing && usesHistory(borrowing.method) ? [borrowing.initial] : [];
  return {
    name: proseText(account.name),
    model: passageBlocks(account.model(borrowing, display)),
    priors: [
      ...account.settings(borrowing, display, result),
      ...initial.map((prior) => priorRow(WEAK_PRIOR_LABELS.initial, prior, display)),
    ],
  };
}

function robustMixture({ informativeWeight: weight, vague }: RobustSpec, display: Display): MethodText {
  const mixture = [
    paragraph(text`To guard against conflict between the history and the current trial, ${math`\pi_1`} is mixed
      with a vague part ${math`\pi_v`} to give a robust prior ${cite("schmidli")}:`),
    formula(tex`\pi(\theta) = w \, \pi_1(\theta) + (1 - w) \, \pi_v(\theta)`, "mixture"),
    paragraph(text`The weight ${math`w`} is that of the informative part; some software states the vague part's
      instead. The current data move weight to whichever part predicts them better. The vague part still holds
      some information, so it is not the same as no borrowing.`),
  ];
  const vagueRow = priorRow(WEAK_PRIOR_LABELS.vague, vague, display);
  const quantity = "Weight of the informative part";
  if (typeof weight === "number") {
    return {
      name: text`a robust mixture with a vague part ${cite("schmidli")}`,
      model: mixture,
      priors: [
        [
          quantity,
          `Fixed at ${formatStated(weight)}`,
          "probability",
          `The vague part has ${formatStated(1 - weight)}.`,
        ],
        vagueRow,
      ],
    };
  }
  const distance = distanceScale(display);
  const delta = statedOn(weight.delta, distance);
  return {
    name: text`a self-adapting mixture with a vague part ${cite("schmidli")} ${cite("yang")}`,
    model: [
      ...mixture,
      paragraph(text`The weight is not fixed in advance, but set from the current likelihood ${math`L`} by the
        self-adapting rule ${cite("yang")}:`),
      formula(tex`\frac{w}{1 - w} = o \cdot \frac{L(m)}{\max(L(m - \delta), L(m + \delta))}`, "weight"),
      paragraph(text`Here ${math`m`} is the informative part's mean ${parameterScale(display).name},
        ${math`\delta`} the smallest difference from it that matters, and ${math`o`} the prior odds. The rule uses
        the current data twice, to set the weight and to update it, so it should be judged by its operating
        characteristics. Figures that precede the data are at the prior odds.`),
    ],
    priors: [
      [
        quantity,
        "Self-adapting",
        "probability",
        `A difference of ${delta} matters; prior odds ${formatStated(weight.priorOdds ?? 1)}.`,
      ],
      vagueRow,
    ],
  };
}

/** Of the model that `result` was fitted with. */
export function methodText(result: Result, display: Display): MethodText {
  const { borrowing } = result.model;
  const own = informativePart(result, display);
  if (!borrowing.robust) return own;
  const robust = robustMixture(borrowing.robust, display);
  return {
    name: text`${own.name}, in ${robust.name}`,
    model: [...own.model, ...robust.model],
    priors: [...own.priors, ...robust.priors],
  };
}

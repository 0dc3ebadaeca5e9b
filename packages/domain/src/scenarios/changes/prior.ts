import { discountList, discountOn, usesHistory } from "@priorwork/stats/schema";
import { methodFor } from "../../methods";
import { METHODS } from "../../plan";
import { covariateSettings, cutsInWords, inPercent, weightInWords } from "../../wording";
import type { Inputs } from "../types";
import { compare, type Fact, MOST_LISTED, type Sentences, sourcesOf, stated } from "./facts";

const factsOf = (values: Record<string, string> = {}): Fact[] =>
  Object.entries(values).map(([label, value]) => ({ label, value }));

function discountFacts(inputs: Inputs, isPerStudy: boolean): Fact[] {
  const { borrowing } = inputs.model;
  if (!("discount" in borrowing)) return [];
  const { discount } = borrowing;
  if (!isPerStudy && !Array.isArray(discount)) return [{ label: "Discount", value: stated(discount) }];
  return sourcesOf(inputs).map(({ id, name }) => ({
    key: id,
    label: `Discount of “${name}”`,
    value: stated(discountOn(borrowing, inputs.sourceIds.indexOf(id))),
  }));
}

export function priorChanges(a: Inputs, b: Inputs): Sentences {
  const isPerStudy = [a, b].some(({ model }) => discountList(model.borrowing));
  const hasCovariates = [a, b].some(({ model }) => model.regression);
  const facts = (inputs: Inputs): Fact[] => {
    const { borrowing, treatmentPrior, effectPrior, cuts, variance, regression } = inputs.model;
    const { method, robust } = borrowing;
    const start = usesHistory(method) ? "Initial prior, before the history" : "Prior without borrowing";
    return [
      {
        label: "Method",
        value: METHODS[method].label.toLowerCase() + (robust ? " in a robust mixture" : ""),
      },
      ...discountFacts(inputs, isPerStudy),
      ...factsOf(methodFor(method).facts(borrowing)),
      {
        label: "Informative weight",
        value: robust && weightInWords(robust.informativeWeight, inPercent(inputs.context.measure)),
      },
      { label: "Vague part", value: stated(robust?.vague) },
      ...(hasCovariates ? covariateSettings(inputs.model, inputs.context.measure) : []),
      ...(regression
        ? []
        : [
            {
              key: "initial",
              label: start,
              value: stated("initial" in borrowing ? borrowing.initial : undefined),
            },
            { label: "Treatment arm's prior", value: stated(treatmentPrior) },
          ]),
      { label: "Prior of the log hazard ratio", value: stated(effectPrior) },
      { label: "Cut points", value: cuts && cutsInWords(inputs.model, inputs.context.measure) },
      { label: "Variance", value: inputs.context.measure.endpoint === "continuous" ? variance : undefined },
    ];
  };
  const { changed, fixed } = compare(facts(a), facts(b));
  // Another method drops its own settings without a word, as it does above.
  const isSameMethod = a.model.borrowing.method === b.model.borrowing.method;
  const beside = ({ model: { borrowing, noBorrowingPrior }, context }: Inputs) => [
    {
      label: "Prior for the result without borrowing",
      value: hasCovariates ? undefined : stated(noBorrowingPrior),
    },
    ...(isSameMethod
      ? factsOf(methodFor(borrowing.method).reportingFacts?.(borrowing, inPercent(context.measure)))
      : []),
  ];
  const discounts = fixed.filter((sentence) => sentence.startsWith("Discount of "));
  const others = fixed.filter((sentence) => !discounts.includes(sentence));
  return {
    changed: [...changed, ...compare(beside(a), beside(b)).changed],
    fixed:
      discounts.length > MOST_LISTED ? [...others, `The discounts of ${discounts.length} sources.`] : fixed,
  };
}

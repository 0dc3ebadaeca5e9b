import type { Model, RegressionSpec } from "@priorwork/stats/schema";
import { covariateField, type DraftFields } from "../plan";

/** No weights, and what they balanced as covariates, so that the difference is still modelled. */
export const adjustedInstead = ({ weighting }: RegressionSpec): DraftFields => ({
  weighting: "no",
  ...Object.fromEntries(
    (weighting?.covariates ?? []).map(({ column, type }) => [covariateField(column), type]),
  ),
});

/** The standard scenarios of a model with covariates. */
export function covariateStandards({ regression, borrowing, contrast, cuts }: Model) {
  // Odds and hazard ratios differ between the two even with no confounding.
  const changesEffect =
    regression?.target === "conditional" && (contrast === "oddsRatio" || cuts !== undefined);
  const weighting = regression?.weighting;
  const ways = (applies: unknown, way: DraftFields) => (applies ? [way] : []);
  return [
    {
      id: "unadjusted",
      name: "Without covariates",
      rationale: [
        "Shows how much the adjustment moves the result, by borrowing the history as it stands.",
        regression?.historicalArms === "both" && "It borrows the controls alone, which moves the result too.",
        changesEffect &&
          "Its ratio is marginal, so it tends to be nearer 1 than the conditional target even if the populations are alike.",
      ]
        .filter(Boolean)
        .join(" "),
      ways: ways(regression, { regression: "no" }),
    },
    {
      id: "unweighted",
      name: "Adjustment in place of weights",
      rationale:
        "Shows whether the conclusion depends on how the difference between the populations is modelled.",
      ways: regression && weighting ? [adjustedInstead(regression)] : [],
    },
    {
      id: "weighted",
      name: "With propensity weights",
      rationale:
        "Shows whether the conclusion holds if historical controls count by how much they resemble the current trial.",
      ways: ways(regression && !weighting && borrowing.method === "power", { weighting: "yes" }),
    },
    {
      id: "untrimmed",
      name: "No trimming",
      rationale: "Shows whether the conclusion depends on which historical controls are trimmed.",
      ways: ways(weighting && weighting.trim !== "none", { "regression.trim": "none" }),
    },
  ];
}

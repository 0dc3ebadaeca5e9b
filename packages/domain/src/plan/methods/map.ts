import { HETEROGENEITY_FAMILIES } from "@priorwork/stats/schema";
import { optionalField } from "../parse-number";
import type { DraftMethod } from "./method";

export const map: DraftMethod = {
  label: "Meta-analytic predictive prior",
  summary: "The current trial is one more study like the others, which may differ among themselves.",
  rationales: ["heterogeneity"],
  modelsDifference: true,
  defaults: (_, { populationMean, heterogeneityScale }) => ({
    "meanPrior.mean": optionalField(populationMean.mean),
    "meanPrior.sd": optionalField(populationMean.sd, 3),
    "meanPrior.elicited": "no",
    "heterogeneityPrior.family": "halfNormal",
    "heterogeneityPrior.scale": optionalField(heterogeneityScale, 2),
  }),
  read: (reader) => ({
    meanPrior: { family: "normal", ...reader.group("meanPrior", ["mean", "sd"]) },
    heterogeneityPrior: {
      family: reader.choice("heterogeneityPrior.family", HETEROGENEITY_FAMILIES),
      scale: reader.number("heterogeneityPrior.scale"),
    },
  }),
};

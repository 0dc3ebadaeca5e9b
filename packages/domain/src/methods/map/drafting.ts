import { HETEROGENEITY_FAMILIES, type SpecOf } from "@priorwork/stats/schema";
import { optionalField, parseNumber } from "../../plan/parse-number";
import { borrowedScale, linkUnit } from "../../wording/scales";
import type { Drafting } from "../method";
import { meanPriorInWords, scaleWithMedian } from "./implications";
import { FAMILY_LABELS } from "./wording";

export const [FAMILY, SCALE] = ["heterogeneityPrior.family", "heterogeneityPrior.scale"];

export const drafting: Drafting<SpecOf<"map">> = {
  defaults: (_, { populationMean, heterogeneityScale }) => ({
    "meanPrior.mean": optionalField(populationMean.mean),
    "meanPrior.sd": optionalField(populationMean.sd, 3),
    "meanPrior.elicited": "no",
    [FAMILY]: "halfNormal",
    [SCALE]: optionalField(heterogeneityScale, 2),
  }),
  read: (reader) => ({
    meanPrior: { family: "normal", ...reader.group("meanPrior", ["mean", "sd"]) },
    heterogeneityPrior: {
      family: reader.choice(FAMILY, HETEROGENEITY_FAMILIES),
      scale: reader.number(SCALE),
    },
  }),
  form: ({ fields, measure }) => [
    {
      kind: "segments",
      field: FAMILY,
      label: "Prior for the heterogeneity",
      options: HETEROGENEITY_FAMILIES.map((value) => ({ value, label: FAMILY_LABELS[value] })),
    },
    {
      kind: "slider",
      field: SCALE,
      label: `Heterogeneity scale, in ${linkUnit(measure)}`,
      decades: 1.5,
      hint: "Of the prior for the standard deviation between studies. A larger one borrows less.",
      topic: "heterogeneity",
      isMain: true,
    },
    {
      kind: "statement",
      field: SCALE,
      valueFor: (precision) =>
        scaleWithMedian(fields[FAMILY] === "halfCauchy" ? "halfCauchy" : "halfNormal", precision ** -0.5),
      centreOf: ({ borrowing }) => borrowing.populationMean?.median,
      words: {
        claim: `As a best guess, a trial's true ${borrowedScale(measure).name} is near the population mean`,
        probability: "Share of trials",
        action: "Set the scale",
      },
    },
  ],
  startingPriors({ fields, measure }) {
    const unit = linkUnit(measure);
    const [mean, sd = 0] = ["mean", "sd"].map((name) => parseNumber(fields[`meanPrior.${name}`] ?? "").value);
    return [
      {
        kind: "parameters",
        legend: "Prior for the population mean",
        prefix: "meanPrior",
        name: "Population mean",
        columns: [
          { name: "mean", label: "Normal mean", unit },
          { name: "sd", label: "Normal SD", unit },
        ],
        meaning: mean !== undefined && sd > 0 ? meanPriorInWords({ mean, sd }, measure) : undefined,
      },
    ];
  },
};

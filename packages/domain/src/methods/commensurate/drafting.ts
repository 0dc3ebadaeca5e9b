import type { SpecOf } from "@priorwork/stats/schema";
import { distributionDefaults, readDistribution } from "../../plan/distribution-fields";
import { optionalField, parseNumber } from "../../plan/parse-number";
import { capitalize, distanceScale, parameterScale, precisionUnit } from "../../wording/scales";
import type { Control } from "../controls";
import type { Drafting, Filled } from "../method";
import { PRIOR_PREFIXES, priorPrefix, spreadInWords } from "./precision";

/** With shape 2 the discrepancy is a t on 4 degrees of freedom: heavy-tailed, with a finite variance. */
const gammaWithMean = (mean: number | undefined) => ({ shape: 2, rate: mean && 2 / mean });

const KINDS = [
  { value: "fixed", label: "Fixed" },
  { value: "gamma", label: "Gamma" },
  { value: "mixture", label: "Gamma mixture" },
];

function precisionControls({ fields, measure }: Filled): Control[] {
  const unit = `in ${precisionUnit(measure)}`;
  const main = { topic: "precision", isMain: true };
  if (fields.precisionKind !== "fixed")
    return [{ kind: "gamma", legend: "Prior for the precision", prefix: priorPrefix(fields), unit, ...main }];
  const precision = parseNumber(fields.precision ?? "").value ?? 0;
  const hint = precision > 0 ? `${capitalize(spreadInWords(precision, measure))}.` : undefined;
  return [
    { kind: "slider", field: "precision", label: `Precision, ${unit}`, decades: 3, hint, ...main },
    {
      kind: "statement",
      field: "precision",
      valueFor: (stated) => stated,
      centreOf: ({ borrowing }) => borrowing.implied?.centre,
      words: {
        claim: `The new ${parameterScale(measure).name} is near the true historical one`,
        probability: "How sure",
        action: "Set the precision",
      },
    },
  ];
}

export const drafting: Drafting<SpecOf<"commensurate">> = {
  defaults(typed, { discrepancySd, tolerance }) {
    const precision = discrepancySd && discrepancySd ** -2;
    const tightAndLoose = [4, 1 / 16].map((times) => gammaWithMean(precision && times * precision));
    return {
      precisionKind: "fixed",
      precision: optionalField(precision, 2),
      ...distributionDefaults(typed, PRIOR_PREFIXES.gamma, [gammaWithMean(precision)]),
      ...distributionDefaults(typed, PRIOR_PREFIXES.mixture, tightAndLoose),
      tolerances: optionalField(tolerance, 1),
    };
  },
  read(reader, { endpoint }) {
    if (endpoint === "binary") reader.checkProportions("tolerances");
    const kind = reader.choice("precisionKind", ["fixed", "gamma", "mixture"]) ?? "fixed";
    return {
      precision:
        kind === "fixed"
          ? reader.number("precision")
          : readDistribution(reader, PRIOR_PREFIXES[kind], "gamma"),
      clinicalTolerances: reader.numbers("tolerances"),
    };
  },
  form: (draft) => [
    { kind: "segments", field: "precisionKind", label: "Kind of precision", hideLabel: true, options: KINDS },
    ...precisionControls(draft),
    {
      kind: "list",
      field: "tolerances",
      label: "Differences that would matter",
      unit: distanceScale(draft.measure).unit,
    },
  ],
};

import { distributionDefaults, readDistribution } from "../distribution-fields";
import type { FieldReader } from "../field-reader";
import { optionalField } from "../parse-number";
import type { DraftMethod } from "./method";

/** With shape 2 the discrepancy is a t on 4 degrees of freedom: heavy-tailed, with a finite variance. */
const gammaWithMean = (mean: number | undefined) => ({ shape: 2, rate: mean && 2 / mean });

function readPrecision(reader: FieldReader) {
  const kind = reader.choice("precisionKind", ["fixed", "gamma", "mixture"]);
  if (kind === "gamma") return readDistribution(reader, "precisionGamma", "gamma");
  if (kind === "mixture") return readDistribution(reader, "precisionMixture", "gamma");
  return reader.number("precision");
}

export const commensurate: DraftMethod = {
  label: "Commensurate prior",
  summary: "The current value lies near the true historical one; a precision says how near.",
  rationales: ["precision"],
  modelsDifference: true,
  defaults(typed, { discrepancySd, tolerance }) {
    const precision = discrepancySd && discrepancySd ** -2;
    const tightAndLoose = [4, 1 / 16].map((times) => gammaWithMean(precision && times * precision));
    return {
      precisionKind: "fixed",
      precision: optionalField(precision, 2),
      ...distributionDefaults(typed, "precisionGamma", [gammaWithMean(precision)]),
      ...distributionDefaults(typed, "precisionMixture", tightAndLoose),
      tolerances: optionalField(tolerance, 1),
    };
  },
  read: (reader, family) => ({
    initial: readDistribution(reader, "initial", family),
    precision: readPrecision(reader),
    clinicalTolerances: reader.numbers("tolerances"),
  }),
};

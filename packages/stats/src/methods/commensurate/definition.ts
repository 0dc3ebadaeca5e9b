import { precisionSchema } from "../../schema/distributions";
import { LIMITS, listOf, positive } from "../../schema/fields";
import type { PrecisionSpec, PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type CommensurateSpec = {
  method: "commensurate";
  initial: PriorSpec;
  precision: PrecisionSpec;
  /** Sizes of discrepancy on the link scale. */
  tolerances?: number[];
  /** Sizes of discrepancy on the response scale. */
  clinicalTolerances?: number[];
};

const tolerances = listOf(positive, LIMITS.thresholds).optional();

export const commensurate: Definition<CommensurateSpec, "precision"> = {
  fields: ({ any }) => ({
    initial: any,
    precision: precisionSchema,
    tolerances,
    clinicalTolerances: tolerances,
  }),
  studies: "pooled",
  suitsHazards: true,
  dial: "precision",
};

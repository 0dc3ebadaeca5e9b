import { betaSchema } from "../../schema/distributions";
import type { BetaSpec, PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type NormalizedPowerSpec = { method: "normalizedPower"; initial: PriorSpec; discountPrior: BetaSpec };

export const normalizedPower: Definition<NormalizedPowerSpec, "discountMean"> = {
  fields: ({ any }) => ({ initial: any, discountPrior: betaSchema }),
  studies: "pooled",
  suitsHazards: true,
  dial: "discountMean",
};

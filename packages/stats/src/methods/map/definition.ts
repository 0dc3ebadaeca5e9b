import { heterogeneitySchema, normalSchema } from "../../schema/distributions";
import type { HeterogeneitySpec, NormalSpec } from "../../schema/types";
import type { Definition } from "../definition";

/** `meanPrior` is on the link scale. */
export type MapSpec = { method: "map"; meanPrior: NormalSpec; heterogeneityPrior: HeterogeneitySpec };

export const map: Definition<MapSpec, "heterogeneityScale"> = {
  fields: () => ({ meanPrior: normalSchema, heterogeneityPrior: heterogeneitySchema }),
  studies: "exchangeable",
  suitsHazards: true,
  dial: "heterogeneityScale",
};

import type { PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type PooledSpec = { method: "pooled"; initial: PriorSpec };

export const pooled: Definition<PooledSpec> = {
  fields: ({ any }) => ({ initial: any }),
  studies: "pooled",
  suitsHazards: true,
  dial: undefined,
};

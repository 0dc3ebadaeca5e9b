import type { PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type GivenSpec = { method: "given"; prior: PriorSpec };

export const given: Definition<GivenSpec> = {
  fields: ({ any }) => ({ prior: any }),
  studies: "unused",
  suitsHazards: true,
  dial: undefined,
};

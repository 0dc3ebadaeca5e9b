import type { PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type NoneSpec = { method: "none"; initial: PriorSpec };

export const none: Definition<NoneSpec> = {
  fields: ({ any }) => ({ initial: any }),
  studies: "unused",
  suitsHazards: true,
  dial: undefined,
};

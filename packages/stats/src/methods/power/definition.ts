import { z } from "zod";
import { fraction, LIMITS, listOf } from "../../schema/fields";
import type { PriorSpec } from "../../schema/types";
import type { Definition } from "../definition";

export type PowerSpec = { method: "power"; initial: PriorSpec; discount: number | number[] };

export const discountSchema = (mostStudies: number) =>
  z.union([fraction, listOf(fraction, mostStudies)], {
    error: "a number from 0 to 1, or a list with one for each study",
  });

export const power: Definition<PowerSpec, "discount"> = {
  fields: ({ any }) => ({ initial: any, discount: discountSchema(LIMITS.studies) }),
  studies: "pooled",
  suitsHazards: true,
  dial: "discount",
};

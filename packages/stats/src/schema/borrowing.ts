import { z } from "zod";
import { precisionSchema, type PriorSchemas } from "./distributions";
import { fraction, LIMITS, listOf, oneOf, positive, record } from "./fields";
import type { Borrowing, MethodName } from "./types";

export const METHOD_NAMES = [
  "none",
  "given",
  "pooled",
  "power",
  "commensurate",
] as const satisfies MethodName[];

/** Whether a method builds its prior from `historical`. */
export const usesHistory = (method: MethodName): boolean => method !== "none" && method !== "given";

export function borrowingSchema({ any: initial, proper }: PriorSchemas): z.ZodType<Borrowing> {
  const robust = record({ informativeWeight: fraction, vague: proper }).optional();
  const tolerances = listOf(positive, LIMITS.thresholds).optional();
  const discount = z.union([fraction, listOf(fraction, LIMITS.studies)], {
    error: "a number from 0 to 1, or a list with one for each study",
  });
  return z.discriminatedUnion(
    "method",
    [
      record({ method: z.literal("none"), initial, robust }),
      record({ method: z.literal("given"), prior: initial, robust }),
      record({ method: z.literal("pooled"), initial, robust }),
      record({ method: z.literal("power"), initial, discount, robust }),
      record({
        method: z.literal("commensurate"),
        initial,
        precision: precisionSchema,
        tolerances,
        clinicalTolerances: tolerances,
        robust,
      }),
    ],
    { error: `a borrowing method: ${oneOf(METHOD_NAMES)}` },
  );
}

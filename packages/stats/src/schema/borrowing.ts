import { z } from "zod";
import {
  betaSchema,
  heterogeneitySchema,
  normalSchema,
  precisionSchema,
  type PriorSchemas,
} from "./distributions";
import { fraction, LIMITS, listOf, oneOf, positive, record } from "./fields";
import type { Borrowing, MethodName } from "./types";

export const METHOD_NAMES = [
  "none",
  "given",
  "pooled",
  "power",
  "normalizedPower",
  "commensurate",
  "map",
] as const satisfies MethodName[];

/** Whether a method builds its prior from `historical`. */
export const usesHistory = (method: MethodName): boolean => method !== "none" && method !== "given";

const informativeWeight = z.union(
  [
    fraction,
    record({
      rule: z.literal("selfAdapting", { error: '"selfAdapting"' }),
      delta: positive,
      priorOdds: positive.default(1),
    }),
  ],
  { error: 'a number from 0 to 1, or the rule "selfAdapting" with its delta' },
);

export function borrowingSchema({ any: initial, proper }: PriorSchemas): z.ZodType<Borrowing> {
  const robust = record({ informativeWeight, vague: proper }).optional();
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
      record({ method: z.literal("normalizedPower"), initial, discountPrior: betaSchema, robust }),
      record({
        method: z.literal("map"),
        meanPrior: normalSchema,
        heterogeneityPrior: heterogeneitySchema,
        robust,
      }),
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

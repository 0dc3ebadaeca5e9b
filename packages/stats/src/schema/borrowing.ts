import { z } from "zod";
import { DEFINITIONS, METHOD_NAMES } from "../methods/definitions";
import type { PriorSchemas } from "./distributions";
import { fraction, oneOf, positive, record } from "./fields";
import type { Borrowing, MethodName } from "./types";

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

export function borrowingSchema(priors: PriorSchemas): z.ZodType<Borrowing> {
  const robust = record({ informativeWeight, vague: priors.proper }).optional();
  const [first, ...others] = METHOD_NAMES.map((method) =>
    record({ method: z.literal(method), ...DEFINITIONS[method].fields(priors), robust }),
  );
  const error = `a borrowing method: ${oneOf(METHOD_NAMES)}`;
  // Each definition checks its fields against its own type, a link that a list of them cannot keep.
  return z.discriminatedUnion("method", [first!, ...others], { error }) as z.ZodType<Borrowing>;
}

const ANY_PRIORS = { any: z.never(), proper: z.never() };

export const hasInitialPrior = (method: MethodName): boolean =>
  "initial" in DEFINITIONS[method].fields(ANY_PRIORS);

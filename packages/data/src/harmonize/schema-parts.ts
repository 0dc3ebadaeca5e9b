import { listOf, oneOf, real, record } from "@priorwork/stats/schema";
import { z } from "zod";
import { isoDay } from "../table";

export const STEP_LIMITS = {
  steps: 50,
  codes: 1_000,
  components: 20,
  cuts: 100,
  nameLength: 256,
  reasonLength: 10_000,
  /** Distinct values that a result lists for one column. */
  listedValues: 200,
} as const;

/** A year is 365.25 days, and a month is a twelfth of that. */
export const HOURS_IN = { hours: 1, days: 24, weeks: 168, months: 730.5, years: 8_766 } as const;
export type TimeUnit = keyof typeof HOURS_IN;

export const text = (most: number) =>
  z
    .string({ error: "text" })
    .trim()
    .max(most, { error: `at most ${most} characters long` });

export const name = text(STEP_LIMITS.nameLength).min(1, { error: "a name" });
export const choiceOf = <const Name extends string>(...names: Name[]) =>
  z.enum(names, { error: oneOf(names) });
export const timeUnit = choiceOf<TimeUnit>("hours", "days", "weeks", "months", "years");
export const yesOrNo = z.boolean({ error: "true or false" });

export type Code = string | number;
export const code = z.union([z.number(), text(STEP_LIMITS.nameLength)], { error: "a number or text" });
export const missingCodes = listOf(code, STEP_LIMITS.codes).optional();
export const codes = listOf(
  code.refine((value) => value !== "", {
    error: "a code that is not blank, since a blank is always missing",
  }),
  STEP_LIMITS.codes,
);

export const whenExcluding = choiceOf("exclude").optional();
export const whenClassifying = choiceOf("exclude", "event", "nonEvent").optional();

const BOUND = "a number, or a date as YYYY-MM-DD";
const day = z
  .string()
  .refine((value) => value.length === 10 && !Number.isNaN(isoDay(value)), { error: BOUND });
const bound = z.union([real, day], { error: BOUND }).optional();
/** `min` and `max` are inclusive; `above` and `below` are not. */
export const boundFields = { min: bound, max: bound, above: bound, below: bound };
export type Bounds = { [Name in keyof typeof boundFields]?: number | string };

export const stepOf = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, fields: Shape) =>
  record({ step: z.literal(kind), ...fields, reason: text(STEP_LIMITS.reasonLength).optional() });

export const demand = (context: z.RefinementCtx, path: PropertyKey[], requirement: string) =>
  context.addIssue({ code: "custom", path, message: requirement });

/** A follow-up that is longer than this is in another unit than was thought. */
export const LONGEST_YEARS = 100;

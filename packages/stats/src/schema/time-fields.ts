import { z } from "zod";
import { between, LIMITS, listOf, oneOf, positive, record, wholeBetween, wholeNumber } from "./fields";
import { totalsOf } from "./times";
import { CUT_RULES, type TimesArm } from "./types";

export const TIME_LIMITS = {
  cuts: 49,
  times: 20_000,
  landmarks: 20,
  leastDraws: 1000,
  mostDraws: 200_000,
} as const;

type Context = z.core.$RefinementCtx;
const refuse = (context: Context, path: (string | number)[], message: string) =>
  context.addIssue({ code: "custom", path, message });

const ascending = (each: z.ZodNumber, most: number, noun: string) =>
  listOf(each, most).superRefine((values, context) => {
    const index = values.findIndex((value, at) => at > 0 && value <= values[at - 1]!);
    if (index > 0) refuse(context, [index], `above the ${noun} before it, which is ${values[index - 1]}`);
  });

const zeroOrMore = between(0, LIMITS.magnitude);
const cuts = ascending(positive, TIME_LIMITS.cuts, "cut");

const lifeTable = record({
  times: ascending(zeroOrMore, TIME_LIMITS.times, "time"),
  events: listOf(wholeNumber(0), TIME_LIMITS.times),
  censored: listOf(wholeNumber(0), TIME_LIMITS.times),
}).superRefine((arm, context) => {
  const uneven = (["events", "censored"] as const).filter((name) => arm[name].length !== arm.times.length);
  for (const name of uneven)
    refuse(context, [name], `a list with one entry for each of the ${arm.times.length} times`);
  if (uneven.length === 0 && !(totalsOf(arm).exposure >= 1 / LIMITS.magnitude))
    refuse(context, ["times"], "positive for some participant");
});

const intervalArm = record({
  cuts,
  events: listOf(wholeNumber(0), TIME_LIMITS.cuts + 1),
  exposure: listOf(zeroOrMore, TIME_LIMITS.cuts + 1),
}).superRefine((arm, context) => {
  const intervals = arm.cuts.length + 1;
  for (const name of ["events", "exposure"] as const) {
    if (arm[name].length !== intervals)
      refuse(context, [name], `a list with one entry for each interval, and the cuts make ${intervals}`);
  }
  if (arm.exposure.every((time) => time === 0)) refuse(context, ["exposure"], "positive in some interval");
  for (const [index, time] of arm.exposure.entries()) {
    const count = arm.events[index] ?? 0;
    if (time >= 1 / LIMITS.magnitude || (time === 0 && count === 0)) continue;
    const needed = time === 0 ? `positive where there are events, as here (${count})` : "0 or at least 1e-30";
    refuse(context, ["exposure", index], needed);
  }
});

/** The field `times` chooses the form, so that a refusal speaks only of the one that was meant. */
export const timesArm: z.ZodType<TimesArm> = z.unknown().transform((value, context) => {
  const isTable = typeof value === "object" && value !== null && "times" in value;
  const parsed = (isTable ? lifeTable : intervalArm).safeParse(value);
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) context.addIssue({ ...issue });
  return z.NEVER;
});

const logRatioSchema = record({
  family: z.literal("normal", { error: '"normal", on the log hazard ratio' }),
  mean: between(-100, 100),
  sd: between(1e-6, 1e6),
});

const CUT_SOURCES = ["history", "current"] as const;
const cutRuleSchema = record({
  rule: z.enum(CUT_RULES, { error: oneOf(CUT_RULES) }),
  intervals: wholeBetween(1, TIME_LIMITS.cuts + 1),
  leastEvents: wholeNumber(1).default(1),
  of: z.enum(CUT_SOURCES, { error: oneOf(CUT_SOURCES) }).default("history"),
});

/** What only an analysis of times to an event has. */
export const timeFields = {
  cuts: cuts.optional(),
  cutRule: cutRuleSchema.optional(),
  effectPrior: logRatioSchema.optional(),
  landmarks: listOf(positive, TIME_LIMITS.landmarks).default([]),
  horizon: positive.optional(),
  draws: wholeBetween(TIME_LIMITS.leastDraws, TIME_LIMITS.mostDraws).default(2000),
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Figures by interval that name no cuts of their own are on the analysis's. */
export function withSharedCuts(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const { historical, current } = input;
  const shared = cuts.safeParse(input.cuts ?? []);
  if (!shared.success) return { ...input, historical: [], current: undefined };
  const filled = (arm: unknown) => (isRecord(arm) && !("times" in arm) ? { cuts: shared.data, ...arm } : arm);
  return {
    ...input,
    ...(Array.isArray(historical) && { historical: historical.map(filled) }),
    ...(isRecord(current) && {
      current: Object.fromEntries(Object.entries(current).map(([name, arm]) => [name, filled(arm)])),
    }),
  };
}

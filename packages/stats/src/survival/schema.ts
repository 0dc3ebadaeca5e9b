import { z } from "zod";
import { parseAnalysis } from "../schema/analysis";
import { between, LIMITS, listOf, positive, record, wholeNumber } from "../schema/fields";
import { parseOrRefuse, type Problem, Refusal } from "../schema/refusal";
import type { Analysis } from "../schema/types";
import type { SurvivalAnalysis, SurvivalArm } from "./types";

export const SURVIVAL_LIMITS = {
  cuts: 49,
  landmarks: 20,
  leastDraws: 1000,
  mostDraws: 200_000,
  participants: 100_000,
  truths: 100,
  leastTrials: 100,
  /** Over all truths. */
  mostTrials: 2_000_000,
  /** Over all trials. */
  simulatedParticipants: 2e9,
} as const;

export const wholeBetween = (least: number, most: number) =>
  wholeNumber(least).max(most, { error: `at most ${most}` });

export const logRatioSchema = record({
  family: z.literal("normal", { error: '"normal", on the log hazard ratio' }),
  mean: between(-100, 100),
  sd: between(1e-6, 1e6),
});

const arm = record({
  events: listOf(wholeNumber(0), SURVIVAL_LIMITS.cuts + 1),
  exposure: listOf(between(0, LIMITS.magnitude), SURVIVAL_LIMITS.cuts + 1),
});

const checkedAsCounts = z.unknown().optional();
const schema = record({
  endpoint: z.literal("timeToEvent", { error: '"timeToEvent"' }),
  cuts: listOf(positive, SURVIVAL_LIMITS.cuts).default([]),
  historical: listOf(arm, LIMITS.studies).default([]),
  current: record({ control: arm.optional(), treatment: arm.optional() }).optional(),
  effectPrior: logRatioSchema.optional(),
  landmarks: listOf(positive, SURVIVAL_LIMITS.landmarks).default([]),
  horizon: positive.optional(),
  draws: wholeBetween(SURVIVAL_LIMITS.leastDraws, SURVIVAL_LIMITS.mostDraws).default(2000),
  borrowing: checkedAsCounts,
  noBorrowingPrior: checkedAsCounts,
  thresholds: checkedAsCounts,
  level: checkedAsCounts,
  success: checkedAsCounts,
});
type OwnFields = z.infer<typeof schema>;

export function* lengthProblems(path: string, list: unknown[], intervals: number): Generator<Problem> {
  if (list.length === intervals) return;
  const message = `Must hold one entry for each interval, and the cuts make ${intervals}; got ${list.length}.`;
  yield { path, message };
}

function* armProblems(
  path: string,
  { events, exposure }: SurvivalArm,
  intervals: number,
): Generator<Problem> {
  yield* lengthProblems(`${path}.events`, events, intervals);
  yield* lengthProblems(`${path}.exposure`, exposure, intervals);
  if (exposure.every((time) => time === 0))
    yield { path: `${path}.exposure`, message: "Must be positive in some interval; it is 0 in all." };
  for (const [index, time] of exposure.entries()) {
    const count = events[index] ?? 0;
    if (time >= 1 / LIMITS.magnitude || (time === 0 && count === 0)) continue;
    const requirement =
      time === 0 ? `positive where there are events, as here (${count})` : "0 or at least 1e-30";
    yield { path: `${path}.exposure.${index}`, message: `Must be ${requirement}; got ${time}.` };
  }
}

function* problemsOf({ cuts, historical, current = {}, effectPrior }: OwnFields): Generator<Problem> {
  for (const [index, cut] of cuts.entries()) {
    const previous = cuts[index - 1] ?? 0;
    const message = `Must be above the cut before it, which is ${previous}; got ${cut}.`;
    if (cut <= previous) yield { path: `cuts.${index}`, message };
  }
  for (const [index, study] of historical.entries())
    yield* armProblems(`historical.${index}`, study, cuts.length + 1);
  for (const [name, figures] of Object.entries(current))
    if (figures) yield* armProblems(`current.${name}`, figures, cuts.length + 1);
  if (current.treatment && !effectPrior)
    yield { path: "effectPrior", message: "Must be given when there is a treatment arm; it is missing." };
}

/** Each interval is a count of events, so the fields that both endpoints have are checked and worded as a count's. */
export function asCountAnalysis(analysis: OwnFields): Analysis {
  const { historical, current, borrowing, noBorrowingPrior, thresholds, level, success } = analysis;
  const anyArm = { events: 0, exposure: 1 };
  return parseAnalysis({
    endpoint: "count",
    contrast: "ratio",
    historical: historical.map(() => anyArm),
    current: { control: current?.control && anyArm, treatment: current?.treatment && anyArm },
    treatmentPrior: { family: "gamma", shape: 1, rate: 1 },
    borrowing,
    noBorrowingPrior,
    thresholds,
    level,
    success,
  });
}

/** Checks a time-to-event analysis and writes out its defaults. Throws a `Refusal`. */
export function parseSurvival(input: unknown): SurvivalAnalysis {
  const own = parseOrRefuse(schema, input);
  const problems = [...problemsOf(own)];
  if (problems.length > 0) throw new Refusal(problems);
  const { borrowing, noBorrowingPrior, thresholds, level, success } = asCountAnalysis(own);
  return { ...own, borrowing, noBorrowingPrior, thresholds, level, success };
}

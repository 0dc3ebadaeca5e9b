import { z } from "zod";
import { settingThatBorrowsNothing } from "../../schema/consistency";
import { between, LIMITS, listOf, positive, record, wholeBetween, wholeNumber } from "../../schema/fields";
import { parseOrRefuse, type Problem, Refusal } from "../../schema/refusal";
import { logRatioSchema, TIME_LIMITS } from "../../schema/time-fields";
import { byInterval, parseSurvival } from "../schema";
import type { SurvivalDesign } from "./types";

export const SIMULATION_LIMITS = {
  participants: 100_000,
  truths: 100,
  leastTrials: 100,
  /** Over all truths. */
  mostTrials: 2_000_000,
  /** Over all trials. */
  simulatedParticipants: 2e9,
} as const;

const { participants, leastTrials, mostTrials, simulatedParticipants } = SIMULATION_LIMITS;
const DEFAULT_TRIALS = 2000;
const zeroOrMore = between(0, LIMITS.magnitude);
const each = (value: z.ZodNumber) => listOf(value, TIME_LIMITS.cuts + 1);

const schema = z.object({
  design: record({
    control: record({ n: wholeBetween(0, participants) }).optional(),
    treatment: record({ n: wholeBetween(1, participants) }),
    accrual: zeroOrMore,
    followUp: positive,
    events: wholeNumber(1).optional(),
    dropout: zeroOrMore.default(0),
  }),
  truths: listOf(
    record({
      control: z.union([positive, each(zeroOrMore)], {
        error: "a hazard, or a list with one for each interval",
      }),
      effect: z.union([positive, each(positive), logRatioSchema], {
        error: "a hazard ratio, a list with one for each interval, or a normal distribution of its logarithm",
      }),
    }),
    SIMULATION_LIMITS.truths,
  ).min(1, { error: "a list of at least one truth" }),
  simulation: record({
    trials: wholeBetween(leastTrials, mostTrials).default(DEFAULT_TRIALS),
    seed: wholeNumber(0).default(1),
  }).prefault({}),
});

function* problemsOf(whole: SurvivalDesign): Generator<Problem> {
  const { design, truths, simulation, cuts } = whole;
  for (const [index, truth] of truths.entries()) {
    for (const [name, value] of Object.entries(truth)) {
      if (!Array.isArray(value) || value.length === cuts.length + 1) continue;
      const message = `Must hold one entry for each interval, and the cuts make ${cuts.length + 1}; got ${value.length}.`;
      yield { path: `truths.${index}.${name}`, message };
    }
  }
  const setting = settingThatBorrowsNothing(whole);
  if (setting && !design.control?.n) {
    const message = "Must borrow something: with no control arm, nothing else can judge the success rule.";
    yield { path: `borrowing.${setting}`, message };
  }
  const size = design.treatment.n + (design.control?.n ?? 0);
  if (design.events !== undefined && design.events > size)
    yield {
      path: "design.events",
      message: `Must be at most the ${size} participants; got ${design.events}.`,
    };
  const most = Math.floor(Math.min(mostTrials, simulatedParticipants / size) / truths.length);
  if (simulation.trials > most) {
    const message = `Must be at most ${most} with these truths and sizes; got ${simulation.trials}.`;
    yield { path: "simulation.trials", message };
  }
}

const anyObject = z.looseObject({}, { error: "a JSON object that describes a design" });

/** Checks a time-to-event design and writes out its defaults. Throws a `Refusal`. */
export function parseSurvivalDesign(input: unknown): SurvivalDesign {
  const { design, truths, simulation, ...rest } = parseOrRefuse(anyObject, input);
  const refusal = (path: string, message: string) => new Refusal([{ path, message }]);
  if (rest.current !== undefined)
    throw refusal("current", "Must be left out: a design comes before the data.");
  const analysis = byInterval(parseSurvival(rest));
  const own = parseOrRefuse(schema, { design, truths, simulation });
  const { success, effectPrior } = analysis;
  if (!success) throw refusal("success", "Must be a list of criteria; it is missing.");
  if (!effectPrior) throw refusal("effectPrior", "Must be a normal on the log hazard ratio; it is missing.");
  const whole = { ...analysis, ...own, success, effectPrior };
  const problems = [...problemsOf(whole)];
  if (problems.length > 0) throw new Refusal(problems);
  return whole;
}

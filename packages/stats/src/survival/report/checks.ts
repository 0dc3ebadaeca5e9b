import { Gamma } from "../../distributions/gamma";
import { count } from "../../endpoints/count";
import { DEFINITIONS } from "../../methods/definitions";
import { discountOn } from "../../methods/discounts";
import { sum } from "../../numerics/special";
import type { Warning } from "../../result";
import type { CountArm } from "../../schema/types";
import type { Draws } from "../posterior";
import type { SurvivalAnalysis, SurvivalArm, SurvivalResult } from "../types";
import { meanOf } from "./sampled";

/** The studies that the prior draws on. */
function studiesUsed({ borrowing, historical }: SurvivalAnalysis): SurvivalArm[] {
  return historical.filter((_, index) => discountOn(borrowing, index) > 0);
}

/** Each pooled study's events, with the number expected at the pooled hazards as its exposure. */
export function standardizedStudies(analysis: SurvivalAnalysis): CountArm[] {
  const studies = DEFINITIONS[analysis.borrowing.method].studies === "pooled" ? studiesUsed(analysis) : [];
  const total = (field: keyof SurvivalArm, interval: number) =>
    sum(studies.map((arm) => arm[field][interval]!));
  const hazards = [0, ...analysis.cuts].map(
    (_, index) => total("events", index) / total("exposure", index) || 0,
  );
  return studies
    .map(({ events, exposure }) => ({
      events: sum(events),
      exposure: sum(exposure.map((time, interval) => time * hazards[interval]!)),
    }))
    .filter(({ exposure }) => exposure > 0);
}

/** Averages the Poisson tails of the control arm's total of events over draws from the prior. */
export function conflictOf(
  { logHazards }: Draws,
  control: SurvivalArm,
): NonNullable<SurvivalResult["conflict"]> {
  const { exposure } = control;
  const events = sum(control.events);
  const { likelihood } = count.observe({ events, exposure: 1 }, "known");
  const upperLimit = new Gamma(events + 1, 1);
  const size = logHazards.length / exposure.length;
  const [atMost, atLeast] = [new Float64Array(size), new Float64Array(size)];
  for (let draw = 0; draw < size; draw++) {
    let expected = 0;
    for (const [interval, time] of exposure.entries())
      if (time > 0) expected += time * Math.exp(logHazards[draw * exposure.length + interval]!);
    const logExpected = Math.log(Math.min(expected, 1e100));
    atMost[draw] = upperLimit.tail(logExpected, "above");
    atLeast[draw] = Math.min(1 - atMost[draw]! + Math.exp(likelihood.logAt(logExpected)), 1);
  }
  const [below, above] = [meanOf(atMost), meanOf(atLeast)];
  return {
    predictiveBelow: below.value,
    predictiveAbove: above.value,
    monteCarloError: Math.max(below.error, above.error),
  };
}

/** Without an event, the data bound the hazard ratio on one side at most. */
export function* eventlessWarnings({ current = {} }: SurvivalAnalysis): Generator<Warning> {
  if (!current.treatment) return;
  const arms = (["control", "treatment"] as const).filter(
    (name) => current[name] && sum(current[name].events) === 0,
  );
  if (arms.length === 0) return;
  const subject = arms.length > 1 ? "Neither arm has an event" : `The ${arms[0]} arm has no events`;
  const message = `${subject}, so the hazard ratio's estimate and at least one end of its interval rest on the priors.`;
  yield { code: "armWithoutEvents", message };
}

export function* emptyIntervalWarnings(analysis: SurvivalAnalysis): Generator<Warning> {
  const { cuts, current = {} } = analysis;
  const arms = [...studiesUsed(analysis), current.control, current.treatment].filter(
    (arm) => arm !== undefined,
  );
  const start = [0, ...cuts].find((_, interval) => arms.every(({ exposure }) => exposure[interval] === 0));
  if (arms.length === 0 || start === undefined) return;
  const message =
    `Survival after time ${start} rests on the starting prior: no data that are used have exposure in the ` +
    "interval that begins there. Move the cuts to within the follow-up.";
  yield { code: "intervalWithoutData", message };
}

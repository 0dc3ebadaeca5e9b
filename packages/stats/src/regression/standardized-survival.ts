// The survival of the current trial's participants, were all of them controls and were all treated.
import { solveIncreasing } from "../numerics/solve";
import { sum } from "../numerics/special";
import { lifeTableOf, timeSpentBy } from "../schema/times";
import { kaplanMeier, PLOTTED_STEPS, riskTimesUpTo } from "../survival/kaplan-meier";
import { curveTimes } from "../survival/report/arms";
import { bandOf } from "../survival/report/band";
import { timeAt } from "../survival/report/survivor";
import type { KaplanMeier } from "../survival/types";
import { type Design, longestTime, type Weighted } from "./design";
import { Draws } from "./estimates";
import type { Reader } from "./inference";
import { bounded, boundedExp } from "./likelihoods/bounded-exp";
import { Predictor } from "./likelihoods/likelihood";
import type { Model } from "./model";
import type { StandardizedArms, StandardizedSurvival } from "./types";

/** Participants whose log relative hazards are this close stand as one, which moves survival by under 0.0002. */
const GROUP_WIDTH = 1 / 16;
const MOST_DRAWS = 20_000;

type Groups = { risks: number[]; shares: number[] };

function grouped(predictors: Float64Array): Groups {
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0; i < predictors.length; i++) {
    least = Math.min(least, predictors[i]!);
    most = Math.max(most, predictors[i]!);
  }
  const groupOf = (predictor: number) => Math.floor((bounded(predictor) - bounded(least)) / GROUP_WIDTH);
  const counts = new Float64Array(groupOf(most) + 1);
  const totals = counts.slice();
  for (let i = 0; i < predictors.length; i++) {
    const group = groupOf(predictors[i]!);
    counts[group]!++;
    totals[group]! += predictors[i]!;
  }
  const groups: Groups = { risks: [], shares: [] };
  counts.forEach((count, group) => {
    if (count === 0) return;
    groups.risks.push(boundedExp(totals[group]! / count));
    groups.shares.push(count / predictors.length);
  });
  return groups;
}

/** The share who are still without the event once the baseline hazard has accrued this much. */
function surviving({ risks, shares }: Groups, accrued: number): number {
  let total = 0;
  for (let i = 0; i < risks.length; i++) total += shares[i]! * boundedExp(-accrued * risks[i]!);
  return Math.min(total, 1);
}

const quantilesOf = (draws: Draws) => (probability: number) => ({
  value: draws.quantile(probability),
  error: draws.quantileError(probability),
});

type Posterior = { model: Model; reader: Reader };

function armsOf(design: Design, { model, reader }: Posterior, x: number[], path: string): StandardizedArms {
  const { cuts = [], level } = design.analysis;
  const draws = reader.taken.draws.slice(0, MOST_DRAWS);
  const kept = reader.taken.weights.slice(0, MOST_DRAWS);
  const keptTotal = sum(kept);
  const weights = Float64Array.from(kept, (weight) => weight / keptTotal);
  const predictor = new Predictor(design.currentRows, design.baselines);
  const spent = x.map((time) => timeSpentBy(time, cuts));
  const column = () => new Float64Array(draws.length);
  const arms = [0, 1].map((treated) => ({ treated, medians: column(), curve: x.map(column) }));

  draws.forEach(({ theta }, draw) => {
    const phi = model.currentOf(theta);
    const hazards = Float64Array.from(phi.slice(0, design.baselines), boundedExp);
    const groups = grouped(predictor.at(phi));
    const excess = (logAccrued: number) => 0.5 - surviving(groups, boundedExp(logAccrued));
    const half = boundedExp(solveIncreasing(excess, { centre: Math.log(Math.LN2), scale: 3 }, 1e-7));
    const accrued = spent.map((times) => hazards.reduce((total, hazard, k) => total + hazard * times[k]!, 0));
    for (const { treated, medians, curve } of arms) {
      const ratio = boundedExp(treated * phi[design.effectIndex]!);
      medians[draw] = timeAt(half / ratio, cuts, hazards);
      for (let i = 0; i < x.length; i++) curve[i]![draw] = surviving(groups, accrued[i]! * ratio);
    }
  });

  const [control, treatment] = arms.map(({ treated, medians, curve }) => ({
    medianTime: new Draws(medians, weights).summary(
      level,
      `${path}.${treated ? "treatment" : "control"}.medianTime`,
      reader.remarks,
    ),
    curve: bandOf(
      curve.map((values) => quantilesOf(new Draws(values, weights))),
      level,
    ),
  }));
  return { control: control!, treatment: treatment! };
}

/** `studies` are the historical participants, with a weight of 0 for one who is not used. */
export function standardizedSurvival(
  design: Design,
  studies: Weighted[][],
  own: Posterior,
  alone?: Posterior,
): StandardizedSurvival {
  const { cuts = [], landmark = 0, level } = design.analysis;
  const followUp = Math.max(longestTime(design.current), longestTime(design.history));
  const x = curveTimes({ cuts, landmarks: [landmark] }, followUp);
  const riskTimes = riskTimesUpTo(x.at(-1)!);
  function observed(people: Weighted[], arm: number): KaplanMeier | undefined {
    const used = people.filter(({ treated, weight }) => treated === arm && weight > 0);
    if (used.length === 0) return undefined;
    const table = lifeTableOf({
      times: used.map(({ time }) => time),
      events: used.map(({ outcome }) => outcome),
    });
    return kaplanMeier(table, { level, riskTimes, steps: PLOTTED_STEPS });
  }
  return {
    x,
    followUp,
    ...armsOf(design, own, x, "survival"),
    noBorrowing: alone && armsOf(design, alone, x, "survival.noBorrowing"),
    observed: {
      riskTimes,
      historical: studies.map((people) => observed(people, 0) ?? null),
      control: observed(design.current, 0),
      treatment: observed(design.current, 1),
    },
  };
}

import { type Batch, type Outcomes, type Simulator, strengthOf } from "../../design/simulator";
import { amountOf } from "../../design/sizes";
import type { Design } from "../../design/types";
import { probit, sum } from "../../numerics/special";
import { historicalHazards } from "../../schema/times";
import type { Borrowing, Criterion } from "../../schema/types";
import { weighParts } from "../../sensitivity/points";
import { probabilityOf } from "../explorer";
import { controlPrior, JointPosterior, priorWithoutBorrowing } from "../posterior";
import { landmarksOf } from "../report/follow-up";
import { byInterval } from "../schema";
import { Trial } from "../trial";
import type { SurvivalAnalysis } from "../types";
import { Screen } from "./screen";
import { type SimulatedTrial, trialSimulator } from "./trials";

/** In probits: a trial whose quick probability is this near a bound gets the fit's own integration. */
const NEAR = 0.02;

/** Each criterion's posterior probability in a trial, quickly and exactly. */
export function judgesOf(analysis: SurvivalAnalysis, borrowing: Borrowing, success: Criterion[]) {
  const intervals = analysis.cuts.length + 1;
  const prior = controlPrior(borrowing, analysis);
  const informative = new Screen(prior.informative, intervals);
  const vague = prior.robust && new Screen(prior.robust.vague, intervals);
  const trialOf = (arms: SimulatedTrial) => new Trial(intervals, arms, analysis.effectPrior);
  return {
    quick: (arms: SimulatedTrial): number[] | undefined => {
      const trial = trialOf(arms);
      const own = informative.judge(trial, success);
      if (!own || !prior.robust) return own?.probabilities;
      const other = vague?.judge(trial, success);
      return other && weighParts(prior.robust.logOdds(arms.control), own, other);
    },
    exact: (arms: SimulatedTrial): number[] => {
      const { effect } = new JointPosterior(prior, trialOf(arms), arms.control);
      return success.map((criterion) => probabilityOf(effect, criterion));
    },
  };
}

const probitGap = (one: number, other: number) => Math.abs(probit(one) - probit(other));

/** If the exact integration ever shows the quick one to be off near a bound, it judges the whole batch. */
function judgeAll(
  trials: SimulatedTrial[],
  judges: ReturnType<typeof judgesOf>,
  success: Criterion[],
): number[][] {
  const all: number[][] = [];
  for (const trial of trials) {
    const quick = judges.quick(trial);
    const near = success.flatMap(({ probability }, index) =>
      quick && probitGap(quick[index]!, probability) < NEAR ? [index] : [],
    );
    const settled = quick && near.length === 0 ? quick : judges.exact(trial);
    if (near.some((index) => probitGap(quick![index]!, settled[index]!) > NEAR / 2))
      return trials.map(judges.exact);
    all.push(settled);
  }
  return all;
}

export function survivalSimulator(design: Design): Simulator {
  const { success, conduct, design: sizes } = design;
  const landmarks = landmarksOf(design);
  const analysis = byInterval({ ...design, landmarks });
  const comparison = priorWithoutBorrowing(analysis, [
    amountOf(sizes.treatment!) * (conduct!.accrual + conduct!.followUp),
  ]);
  const history = historicalHazards(analysis.historical, analysis.cuts, landmarks[0]!).survival;
  const strength = strengthOf(success);
  const known = new Map<string, ReturnType<typeof judgesOf>>();
  function strengths(trials: SimulatedTrial[], borrowing: Borrowing): number[] {
    const key = JSON.stringify(borrowing);
    const judges = known.get(key) ?? judgesOf(analysis, borrowing, success);
    known.set(key, judges);
    return judgeAll(trials, judges, success).map(strength);
  }
  function run(batch: Batch): Outcomes {
    const simulate = trialSimulator(analysis, design.simulation!.seed, batch);
    const trials = Array.from({ length: batch.count }, (_, index) => simulate(batch.first + index));
    return {
      own: batch.borrowing ? strengths(trials, batch.borrowing) : [],
      alone: batch.compares ? strengths(trials, { method: "given", prior: comparison }) : [],
      events: trials.map(({ control, treatment }) => sum(control?.events ?? []) + sum(treatment.events)),
      duration: trials.map(({ duration }) => duration),
    };
  }
  const shape = history === undefined ? "is constant" : "is in proportion to the history's in every interval";
  const when = design.landmarks?.length ? "" : ` at time ${landmarks[0]}`;
  const controls = (sizes.control && amountOf(sizes.control)) || amountOf(sizes.treatment!);
  return {
    history,
    comparison,
    variance: 1 / (controls * (1 - (history ?? 0.5))),
    notes: [
      `The true control hazard ${shape}, at the level that gives the stated survival${when}.`,
      ...(design.cutRule?.of === "current"
        ? ["The cut points stay those of the history, which stand in for the rule."]
        : []),
    ],
    run,
  };
}

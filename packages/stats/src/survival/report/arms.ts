import type { Remarks } from "../../report/remarks";
import type { Draws } from "../posterior";
import type { ArmFigures, Band, ControlFigures, SurvivalInference, SurvivalModel } from "../types";
import { bandOf } from "./band";
import {
  quantileOf,
  sampled,
  sampledSummary,
  sampledWithMean,
  sortedFor,
  tailProbabilities,
} from "./sampled";
import { Survivor } from "./survivor";

const CURVE_STEPS = 40;

type Measures = Pick<Survivor, "survival" | "restrictedMean">;

const atLandmarks = (arm: Measures, { landmarks, level }: SurvivalModel, path: string, remarks: Remarks) =>
  landmarks.map((time, index) => ({
    time,
    survival: sampledWithMean(arm.survival(time), level, `${path}.${index}.survival`, remarks),
    restrictedMean: sampledWithMean(
      arm.restrictedMean(time),
      level,
      `${path}.${index}.restrictedMean`,
      remarks,
    ),
  }));

const armFigures = (arm: Survivor, model: SurvivalModel, path: string, remarks: Remarks): ArmFigures => ({
  ...sampledSummary(arm.survival(model.landmarks[0]!), model.level, path, remarks),
  medianTime: sampled(arm.medianTime(), model.level, `${path}.medianTime`, remarks),
  landmarks: atLandmarks(arm, model, `${path}.landmarks`, remarks),
});

export function controlFigures(
  arm: Survivor,
  model: SurvivalModel,
  path: string,
  remarks: Remarks,
): ControlFigures {
  const hazards = [0, ...model.cuts].map((_, interval) =>
    sampled(arm.hazard(interval), model.level, `${path}.hazards.${interval}`, remarks),
  );
  return { hazards, ...armFigures(arm, model, path, remarks) };
}

export type Arms = { control: Survivor; treatment?: Survivor };

export const armsOf = (cuts: number[], draws: Draws, hasTreatment: boolean): Arms => ({
  control: new Survivor(cuts, draws, "control"),
  treatment: hasTreatment ? new Survivor(cuts, draws, "treatment") : undefined,
});

/** The figures that come from draws, under `prefix`. */
export function describeArms(
  { control, treatment }: Arms,
  model: SurvivalModel,
  prefix: string,
  remarks: Remarks,
): SurvivalInference {
  const own = { control: controlFigures(control, model, `${prefix}control`, remarks) };
  if (!treatment) return own;
  const difference = (measure: keyof Measures) => (time: number) => {
    const subtracted = control[measure](time);
    return treatment[measure](time).map((value, draw) => value - subtracted[draw]!);
  };
  const gap = { survival: difference("survival"), restrictedMean: difference("restrictedMean") };
  return {
    ...own,
    treatment: armFigures(treatment, model, `${prefix}treatment`, remarks),
    differences: atLandmarks(gap, model, `${prefix}differences`, remarks),
  };
}

/** Even times up to the horizon, with the cuts and landmarks before it. */
export function curveTimes(
  { cuts, landmarks, horizon }: Pick<SurvivalModel, "cuts" | "landmarks" | "horizon">,
  longestFollowUp?: number,
): number[] {
  const end = horizon ?? Math.max(...landmarks, longestFollowUp ?? 2 * (cuts.at(-1) ?? landmarks[0]!));
  const even = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => end * (step / CURVE_STEPS));
  return [...new Set([...even, ...cuts, ...landmarks])].filter((time) => time <= end).sort((a, b) => a - b);
}

export function survivalBand(arm: Survivor, times: number[], level: number): Band {
  // One time's draws are held at once, since there can be 200,000.
  function* quantiles() {
    for (const time of times) {
      const sorted = sortedFor(arm.survival(time), Object.values(tailProbabilities(level)));
      yield (probability: number) => quantileOf(sorted, probability);
    }
  }
  return bandOf(quantiles(), level);
}

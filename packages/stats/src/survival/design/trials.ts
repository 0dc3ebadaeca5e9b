import { Accrual } from "../../design/follow-up";
import { type Batch, drawTruth } from "../../design/simulator";
import { amountOf } from "../../design/sizes";
import { Random } from "../../numerics/random";
import { historicalHazards } from "../../schema/times";
import type { SurvivalAnalysis, SurvivalArm } from "../types";

export type SimulatedTrial = { control?: SurvivalArm; treatment: SurvivalArm; duration: number };

const LARGEST_HAZARD = 1e100;

function armOf(accrual: Accrual, cuts: number[], first: number, last: number): SurvivalArm {
  const events = [0, ...cuts].fill(0);
  const exposure = [...events];
  for (let person = first; person < last; person++) {
    const time = accrual.timeOf(person);
    let interval = 0;
    let start = 0;
    for (; interval < cuts.length && cuts[interval]! < time; start = cuts[interval++]!)
      exposure[interval]! += cuts[interval]! - start;
    exposure[interval]! += time - start;
    if (time > 0 && accrual.hasEvent(person)) events[interval]!++;
  }
  return { events, exposure };
}

/** Draws a batch's trials by their numbers. Each arm has its own stream, so a larger trial keeps a smaller one's people. */
export function trialSimulator(
  analysis: SurvivalAnalysis,
  seed: number,
  { sizes, conduct, truth }: Batch,
): (trial: number) => SimulatedTrial {
  const { cuts, historical, landmarks } = analysis;
  const controls = sizes.control ? amountOf(sizes.control) : 0;
  const size = controls + amountOf(sizes.treatment!);
  const shape = historicalHazards(historical, cuts, landmarks[0]!);
  const accrual = new Accrual(conduct!, cuts, size);
  return (trial) => {
    const [beliefs, ofControl, ofTreatment] = [0, 1, 2].map((stream) => new Random([seed, trial, stream]));
    const scale = -Math.log(drawTruth(truth.control ?? 1, beliefs!)) / shape.cumulative;
    const ratio = drawTruth(truth.effect ?? 1, beliefs!, true);
    const control = Float64Array.from(shape.hazards, (hazard, interval) =>
      Math.min(truth.hazards?.[interval] ?? Math.abs(scale) * hazard, LARGEST_HAZARD),
    );
    const treated = control.map((hazard, interval) =>
      Math.min(hazard && hazard * (truth.ratios?.[interval] ?? ratio), LARGEST_HAZARD),
    );
    for (let person = 0; person < controls; person++) accrual.enrol(person, control, 1, ofControl!);
    for (let person = controls; person < size; person++) accrual.enrol(person, treated, 1, ofTreatment!);
    accrual.close();
    return {
      control: controls > 0 ? armOf(accrual, cuts, 0, controls) : undefined,
      treatment: armOf(accrual, cuts, controls, size),
      duration: accrual.duration,
    };
  };
}

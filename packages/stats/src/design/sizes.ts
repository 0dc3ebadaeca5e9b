import type { ArmSize } from "../schema/types";
import type { Sizes } from "./types";

export const DESIGN_LIMITS = {
  /** Participants in one arm. */
  participants: 100_000,
  /** The most events that one arm could plausibly have. */
  events: 200_000,
  /** The spread of the true values that one integral covers, in standard errors. */
  standardErrors: 20_000,
  truths: 1000,
  /** Simulated, at each truth. */
  trials: { least: 100, most: 1_000_000 },
  /** Over all the simulated trials of a design's truths and curves. */
  simulatedParticipants: 2e9,
} as const;

/** The size of what borrows: the control arm, or the estimate of an effect. */
export const borrowingArm = ({ control, effect }: Sizes): ArmSize | undefined => control ?? effect;

/** Participants, exposure, or for an estimate its information. */
export function amountOf(size: ArmSize): number {
  if ("se" in size) return size.se ** -2;
  return "n" in size ? size.n : size.exposure;
}

export function withAmount(size: ArmSize, amount: number): ArmSize {
  if ("se" in size) return { se: Number((amount ** -0.5).toPrecision(4)) };
  return "n" in size ? { ...size, n: amount } : { exposure: amount };
}

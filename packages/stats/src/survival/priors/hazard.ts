import type { Random } from "../../numerics/random";

/** A gamma that is roughly like a prior, or like one of its parts. It only says where to look. */
export type Guide = { shape: number; logRate: number };

/** One interval's number of events, as a function of the logarithm of the exposure that gave them. */
export interface Observed {
  /** Their probability, averaged over the hazard's prior. There must be some exposure. */
  logEvidence(logExposure: number): number;
  /** A draw of the log hazard from its posterior. With no exposure, that is its prior. */
  draw(logExposure: number, random: Random): number;
}

/** The prior of one interval's control hazard, at one value of any setting that the intervals share. */
export interface HazardPrior {
  readonly guides: Guide[];
  /** How fast the log hazard's density falls towards minus infinity. */
  readonly rateBelow: number;
  given(events: number): Observed;
}

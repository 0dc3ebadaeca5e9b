import type { TippingSetting } from "../schema/types";

/**
 * `precision` is a gamma's mean, `vagueWidth` a multiple of the stated width, and `bias` the history minus the truth on
 * the link scale. Outcomes are events, a mean or an estimate; `outcome` is the control arm's, or the effect's.
 */
export type AxisName = TippingSetting | "outcome" | "treatmentOutcome";

/** Something that can be varied in one analysis, and over what range. */
export type VariableRange = {
  vary: AxisName;
  from: number;
  to: number;
  logScale: boolean;
  /** Whether it takes only whole numbers. */
  whole: boolean;
  /** The analysis's own value, unless it has several. */
  value?: number;
};

export type SweptAxis = VariableRange & { values: number[] };

export type TippingCurve = SweptAxis & {
  /** For each criterion of the success rule, its posterior probability at each of `values`. */
  probabilities: number[][];
  /** For each criterion, every value in the range at which its probability crosses its bound. */
  crossings: number[][];
  /** Those of them at which the whole rule changes, and whether it is met above each. */
  tips: { value: number; metAbove: boolean }[];
  /** Whether the rule is met at the start of the range. */
  metAtStart: boolean;
};

export type DecisionMap = {
  x: SweptAxis;
  y: SweptAxis;
  /** By row of `y`, then `x`: the posterior probability of the criterion that is nearest to failing. */
  probability: number[][];
  /** That probability's distance from its bound, in probits. The rule is met where this is positive. */
  margin: number[][];
};

import type {
  Conduct,
  DesignResult,
  SimulationSettings,
  Sizes,
  Span,
  Truth,
  Unanswered,
} from "@priorwork/stats/schema";

/** One true state of the world. A target whose endpoint is an effect has no `control`. */
export type PointTruth = { control?: number; effect: number };

/** A design's own settings, with every default written out. The prior and the success rule are the plan's. */
export type PlannedDesign = {
  sizes: Sizes;
  /** The truth that the trial is powered for. */
  assumed: PointTruth;
  targetPower: number;
  /** The true control values, or effects, that the curves and the largest type I error cover. */
  drift: Span;
  truths: (PointTruth & { name: string })[];
  /** The belief that assurance averages over. */
  assurance?: Truth;
  /** Whether bias, mean squared error, coverage and interval width are wanted. */
  estimation: boolean;
  /** For a time to event, whose true control values are survival at the first landmark. */
  conduct?: Conduct;
  /** For a time to event, and for a model with covariates. */
  simulation?: SimulationSettings;
};

/** What a run stores of its version's design. */
export type DesignOutcome = DesignResult | Unanswered;

import { type Contrast, contrastFor } from "../contrasts/contrast";
import { effectOf } from "../contrasts/effect";
import { type Distribution, FLAT, type Prior } from "../distributions/distribution";
import { priorFrom } from "../distributions/from-spec";
import { ENDPOINTS } from "../endpoints";
import type { Endpoint, Observation } from "../endpoints/endpoint";
import { borrow } from "../methods";
import { priorWithoutBorrowing } from "../methods/no-borrowing";
import { posteriorOf } from "../methods/pooling";
import { mixByOdds } from "../methods/robust";
import { type WeightRule, weightRule } from "../methods/weight";
import { onResponseScale, type Variable } from "../report/variable";
import type { ArmSize, PriorSpec, RobustSpec } from "../schema/types";
import { amountOf, borrowingArm } from "./sizes";
import type { Design, Sizes } from "./types";

/** The two parts of a robust prior whose weight the data choose. */
type Adaptive = { informative: Distribution; vague: Distribution; logOdds: WeightRule };

/** A design's priors and sizes. `control` is the arm that borrows, or the effect; a single-arm trial has none. */
export type Trial = {
  endpoint: Endpoint;
  contrast: Contrast;
  informative: Prior;
  prior: Prior;
  adaptive?: Adaptive;
  control?: ArmSize;
  treatment?: ArmSize;
  treatmentPrior: Prior;
};

export function resized<Rest extends Omit<Trial, "control" | "treatment">>(trial: Rest, sizes: Sizes): Trial {
  const control = borrowingArm(sizes);
  return {
    ...trial,
    control: control && amountOf(control) > 0 ? control : undefined,
    treatment: sizes.treatment,
  };
}

function robustly(informative: Prior, robust: RobustSpec | undefined, { link }: Endpoint) {
  if (!robust || informative === FLAT) return { prior: informative };
  const vague = priorFrom(robust.vague) as Distribution;
  const logOdds = weightRule(robust.informativeWeight, informative, link);
  const adapts = typeof robust.informativeWeight !== "number";
  return {
    prior: mixByOdds(logOdds(), informative, vague),
    adaptive: adapts ? { informative, vague, logOdds } : undefined,
  };
}

/** `informative` spares building the method's prior again when only the robust part has changed. */
export function trialOf(design: Design, informative = borrow(design).prior): Trial {
  const endpoint = ENDPOINTS[design.endpoint];
  const priors = {
    endpoint,
    contrast: contrastFor(design.endpoint, design.contrast),
    informative,
    ...robustly(informative, design.borrowing.robust, endpoint),
    treatmentPrior: design.treatmentPrior ? priorFrom(design.treatmentPrior) : FLAT,
  } as const;
  return resized(priors, design.design);
}

/** The same trial on a prior that owes nothing to the history. A wholly external control has none. */
export function withoutBorrowing(
  design: Design,
  trial: Trial,
): { spec: PriorSpec; trial: Trial } | undefined {
  const { endpoint, control } = trial;
  if (!control) return undefined;
  const spec = priorWithoutBorrowing(design, endpoint.withOutcome(control, 0));
  const prior = priorFrom(spec);
  return { spec, trial: { ...trial, informative: prior, prior, adaptive: undefined } };
}

export const observe = (endpoint: Endpoint, size: ArmSize, outcome: number): Observation =>
  endpoint.observe(endpoint.withOutcome(size, outcome), "known");

export function controlPosterior(
  { endpoint, control, prior, adaptive }: Trial,
  outcome: number,
): Distribution {
  if (!control) return prior as Distribution;
  const data = observe(endpoint, control, outcome);
  return posteriorOf(
    adaptive ? mixByOdds(adaptive.logOdds(data.likelihood), adaptive.informative, adaptive.vague) : prior,
    data,
  );
}

export const treatmentPosterior = ({ endpoint, treatment, treatmentPrior }: Trial, outcome: number) =>
  posteriorOf(treatmentPrior, observe(endpoint, treatment!, outcome));

/** What the rule judges, exactly as a fit has it. */
export const judged = (trial: Trial, control: Distribution, treatmentOutcome: number): Variable =>
  trial.treatment
    ? effectOf(treatmentPosterior(trial, treatmentOutcome), control, trial.contrast)
    : onResponseScale(control, trial.endpoint.link);

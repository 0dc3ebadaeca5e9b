import { type DesignOptions, type DesignResult, evaluateDesign, type Questions } from "@priorwork/stats";
import { type Cohort, evaluateRegressionDesign } from "@priorwork/stats/regression";
import { designFile, type DesignOutcome, type DesignSubject, sampleSizeQuestion } from "../design";
import { failureOf } from "./failures";

export type DesignWork = Pick<DesignOptions, "curves" | "estimation"> & {
  subject: DesignSubject;
  solve?: Questions;
};

/** A model with covariates needs `history`: the rows of the plan's sources, in its order. Throws as the engine does. */
export function evaluateSubject(
  { subject, solve, ...options }: DesignWork,
  history: Cohort[],
  onProgress?: (fraction: number) => void,
): DesignResult {
  const file = designFile(subject, solve);
  return subject.plan.model.regression
    ? evaluateRegressionDesign(file, history, { ...options, onProgress })
    : evaluateDesign(file, { ...options, onProgress });
}

/** All of a design's figures, with the sample size for its target power. It never sees current outcomes. */
export function runDesign(
  subject: DesignSubject,
  onProgress?: (fraction: number) => void,
  historyFor?: (plan: DesignSubject["plan"]) => Cohort[],
): DesignOutcome {
  const { design } = subject;
  try {
    const work = { subject, solve: sampleSizeQuestion(design), curves: true, estimation: design.estimation };
    return evaluateSubject(work, historyFor?.(subject.plan) ?? [], onProgress);
  } catch (error) {
    return { reason: failureOf(error) };
  }
}

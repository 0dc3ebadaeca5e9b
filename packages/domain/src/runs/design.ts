import { evaluateDesign } from "@priorwork/stats";
import { type Cohort, evaluateRegressionDesign } from "@priorwork/stats/regression";
import { designFile, type DesignOutcome, type DesignSubject, sampleSizeQuestion } from "../design";
import { failureOf } from "./failures";

/** All of a design's figures, with the sample size for its target power. It never sees current outcomes. */
export function runDesign(
  subject: DesignSubject,
  onProgress?: (fraction: number) => void,
  historyFor?: (plan: DesignSubject["plan"]) => Cohort[],
): DesignOutcome {
  const { design } = subject;
  try {
    const history = historyFor?.(subject.plan) ?? [];
    const file = designFile(subject, sampleSizeQuestion(design));
    const options = { curves: true, estimation: design.estimation, onProgress };
    return subject.plan.model.regression
      ? evaluateRegressionDesign(file, history, options)
      : evaluateDesign(file, options);
  } catch (error) {
    return { reason: failureOf(error) };
  }
}

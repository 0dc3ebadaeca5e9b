import { evaluateDesign } from "@priorwork/stats";
import { designFile, type DesignOutcome, type DesignSubject, sampleSizeQuestion } from "../design";
import { failureOf } from "./failures";

/** All of a design's figures, with the sample size for its target power. It never sees current outcomes. */
export function runDesign(subject: DesignSubject, onProgress?: (fraction: number) => void): DesignOutcome {
  const { design } = subject;
  try {
    const file = designFile(subject, sampleSizeQuestion(design));
    return evaluateDesign(file, { curves: true, estimation: design.estimation, onProgress });
  } catch (error) {
    return { reason: failureOf(error) };
  }
}

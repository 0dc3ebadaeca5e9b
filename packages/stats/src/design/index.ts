import { FLAT } from "../distributions/distribution";
import { ENGINE_VERSION } from "../version";
import { whyOffCentre } from "../methods/weight";
import { Remarks } from "../report/remarks";
import { Refusal } from "../schema/refusal";
import { survivalSimulator } from "../survival/design/simulator";
import { driftCurves } from "./curves";
import { solveBorrowing, solveBound } from "./error-control";
import { type OnProgress, stages } from "./progress";
import { solveSampleSize } from "./sample-size";
import { parseDesign } from "./schema";
import type { SimulationOptions } from "./simulated-trials";
import { simulateDesign } from "./simulation";
import { trialOf, withoutBorrowing } from "./trial";
import { assume, chancesOf } from "./truths";
import type { DesignResult } from "./types";

/**
 * A design's operating characteristics. Throws a `Refusal` for input that cannot be evaluated, and an `AccuracyError`
 * rather than give a doubtful figure.
 */
export function evaluateDesign(input: unknown, options: SimulationOptions = {}): DesignResult {
  const { estimation = false } = options;
  const curves = estimation || options.curves === true;
  const compare = curves || options.compare === true;
  const design = parseDesign(input);
  if (design.endpoint === "timeToEvent")
    return simulateDesign(design, survivalSimulator(design), { ...options, curves });
  const { success, solve } = design;
  const remarks = new Remarks();
  const trial = trialOf(design);
  if (trial.prior === FLAT && !trial.control) {
    const message = "Must give a proper prior when there is no control arm; this one is flat.";
    throw new Refusal([{ path: "borrowing", message }]);
  }
  const plain = withoutBorrowing(design, trial);
  const begin = stages(Number(curves) + Object.keys(solve ?? {}).length, options.onProgress);

  remarks.note("success", "These figures cover a single final look.");
  const offCentre = whyOffCentre(design.borrowing.robust, trial.informative, trial.endpoint.link);
  if (offCentre) remarks.note("borrowing", offCentre);
  const truths = design.truths.map((truth) => assume(trial, truth));
  for (const [index, { overshoots }] of truths.entries()) {
    const reason =
      "Where the control and the effect add up to an impossible value, the nearest possible one is taken.";
    if (overshoots) remarks.note(`success.${index}`, reason);
  }
  if (compare && !plain)
    remarks.note("noBorrowing", "With a wholly external control there is no trial without borrowing.");

  const chances = chancesOf(trial, success, truths, "truths");
  const traced = curves
    ? driftCurves(design, trial, plain?.trial, { estimation, remarks, onProgress: begin() })
    : undefined;
  const inStage = <Question, Answer>(
    question: Question | undefined,
    answer: (question: Question, onProgress: OnProgress) => Answer,
  ) => (question === undefined ? undefined : answer(question, begin()));
  return {
    engineVersion: ENGINE_VERSION,
    success: chances,
    noBorrowing:
      compare && plain
        ? {
            prior: plain.spec,
            success: chancesOf(plain.trial, success, truths, "truths"),
            boundary: traced?.plainBoundary,
          }
        : undefined,
    drift: traced?.drift,
    boundary: traced?.boundary,
    solved: solve && {
      sampleSize: inStage(solve.sampleSize, (question, onProgress) =>
        solveSampleSize(design, trial, plain?.trial, question, onProgress),
      ),
      bound: inStage(solve.bound, (limit, onProgress) => solveBound(design, trial, limit, onProgress)),
      borrowing: inStage(solve.borrowing, (question, onProgress) =>
        solveBorrowing(design, trial, question, onProgress),
      ),
    },
    notes: remarks.notes,
  };
}

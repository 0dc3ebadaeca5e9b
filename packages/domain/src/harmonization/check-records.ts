import { choicesOf, type FinalFigures, type Step, STEP_LABELS } from "@priorwork/data/steps";
import { type Arm, type EndpointKind, parseArm, Refusal } from "@priorwork/stats/schema";
import type { FieldProblem } from "../plan/types";
import {
  type Checked,
  ENDPOINT_LABELS,
  type Statements,
  type TargetDefinition,
  timelineOf,
  timeUnitIn,
} from "../records";
import type { Evaluation } from "./evaluation";
import { placeInFlow } from "./reconcile";
import { timelineProblems } from "./timelines";
import { otherWindow, statedWindowProblems } from "./windows";

type Problems = Generator<FieldProblem>;

const WINDOW_ADVICE = "No discount makes up for that. Add a window step if the file has the times of events.";

/** Figures from a file, held to the same limits as typed ones. */
export function toArm(
  endpoint: EndpointKind,
  use: "historical" | "current",
  figures: FinalFigures,
): Checked<Arm> {
  try {
    return { value: parseArm(endpoint, use, figures) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problems: [{ field: "steps", message: `No model can take these figures. ${error.message}` }] };
  }
}

/** Why the steps do not give this target's kind of figures yet, if they do not. */
export function unfinished(endpoint: EndpointKind, evaluation: Evaluation): FieldProblem | undefined {
  const [fault] = evaluation.refusal;
  if (fault) return { field: fault.path, message: fault.message };
  if (endpoint === "effect") {
    return { field: "steps", message: "A treatment effect is entered as figures, not derived from a file." };
  }
  if (evaluation.status === "paused") {
    const titles = evaluation.problems.map(({ title }) => title.toLowerCase()).join(", ");
    return { field: "steps", message: `The steps are paused: ${titles}. Resolve this first.` };
  }
  if (evaluation.endpoint === endpoint) return undefined;
  if (endpoint === "timeToEvent" && evaluation.endpoint === "binary") {
    const message = evaluation.steps.some(({ step }) => step === "window")
      ? "A window drops the times of the events. Replace it with a “Time to event” step."
      : "The event is coded, but has no time yet. Add a “Time to event” step.";
    return { field: "steps", message };
  }
  const kind = ENDPOINT_LABELS[endpoint].label.toLowerCase();
  return { field: "steps", message: `The target's outcome is ${kind}, and the steps give another kind.` };
}

function* windowProblems(
  { cutoff }: TargetDefinition,
  { steps, timeUnit }: Evaluation,
  stated: string,
): Problems {
  const at = steps.findIndex(({ step }) => step === "window");
  const step = steps[at];
  if (step?.step !== "window") return yield* statedWindowProblems(stated, cutoff, WINDOW_ADVICE);
  if (!timeUnit) {
    yield { field: `steps.${at}.unit`, message: `Say which unit of time ${step.time} is in.` };
    return;
  }
  const difference = otherWindow({ value: step.cutoff, unit: timeUnit }, cutoff);
  if (difference) yield { field: `steps.${at}.cutoff`, message: difference };
}

function* unitProblems({ endpoint, unit }: TargetDefinition, evaluation: Evaluation): Problems {
  const exposureUnit = endpoint === "count" ? timeUnitIn(unit) : undefined;
  if (exposureUnit && evaluation.timeUnit !== exposureUnit) {
    const given = evaluation.timeUnit
      ? `${evaluation.timeUnit}. Put a “${STEP_LABELS.timeUnit}” step first, and sum the column that it makes`
      : `no stated unit. State it in the “${STEP_LABELS.count}” step`;
    const message = `The target's exposure is in ${exposureUnit}, and the steps' is in ${given}.`;
    yield { field: "steps", message };
  }
  const spelling = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  if (unit && evaluation.unit && spelling(unit) !== spelling(evaluation.unit)) {
    yield {
      field: "steps",
      message: `The target is in ${unit}, and the steps convert to ${evaluation.unit}.`,
    };
  }
}

/** Whether the step settles a problem by a choice, or leaves out participants by name. */
export const needsReason = (step: Step, participant: string | null): boolean =>
  choicesOf(step).length > 0 ||
  (step.step === "composite" && step.components.some(({ missingMeans }) => missingMeans)) ||
  (step.step === "restrict" && step.column.toLowerCase() === participant?.toLowerCase());

function* unreconciled(evaluation: Evaluation, published: Arm, discrepancy: string): Problems {
  if (discrepancy || placeInFlow(evaluation, published)) return;
  yield {
    field: "discrepancy",
    message:
      "The file gives the published figures at no point of the flow. Check the coding and the restrictions, " +
      "or explain the difference.",
  };
}

/** What keeps finished steps from serving the target, for a source and for the current trial alike. */
export function* recordProblems(
  target: TargetDefinition,
  evaluation: Evaluation,
  statements: Statements,
  published: Arm | null,
): Problems {
  const timeline = timelineOf(target);
  yield* timeline
    ? timelineProblems(timeline, evaluation)
    : windowProblems(target, evaluation, statements.window);
  yield* unitProblems(target, evaluation);
  for (const [index, step] of evaluation.steps.entries()) {
    if (!needsReason(step, evaluation.participant) || step.reason) continue;
    yield { field: `steps.${index}.reason`, message: `Give the reason for the choice in step ${index + 1}.` };
  }
  if (published) yield* unreconciled(evaluation, published, statements.discrepancy);
  if (evaluation.participant === null && !statements.whyNoParticipant) {
    yield {
      field: "whyNoParticipant",
      message:
        "Name the column that identifies participants, or say why nobody can be counted twice without one.",
    };
  }
}

// Shorter follow-up than the target's is only censoring. Longer follow-up must be cut off, which takes the records.
import type { Timeline } from "@priorwork/data/steps";
import type { Arm } from "@priorwork/stats/schema";
import type { FieldProblem } from "../plan/types";
import { isSameWindow, ONE_TIME, readWindow, timeIn, windowInWords } from "../records";
import type { Evaluation } from "./evaluation";

type Problems = Generator<FieldProblem>;

/** Where the step that gives the times departs from the target's unit or cutoff. */
export function* timelineProblems({ to, cutoff }: Timeline, evaluation: Evaluation): Problems {
  const at = evaluation.steps.findIndex(({ step }) => step === "survival" || step === "intervals");
  if (evaluation.timeUnit !== to) {
    const converts = evaluation.steps[at]?.step === "survival";
    yield {
      field: `steps.${at}.${converts ? "to" : "unit"}`,
      message:
        `The target's time is in ${to}, and this step's is in ${evaluation.timeUnit ?? "no stated unit"}. ` +
        `Convert it to ${to}${converts ? "" : " in an earlier step"}.`,
    };
    return;
  }
  const field = `steps.${at}.cutoff`;
  if (cutoff === undefined) {
    const message = "The target's cutoff is no fixed time, so follow-up stays whole. Leave this blank.";
    if (evaluation.cutoff !== null) yield { field, message };
    return;
  }
  const wanted = { value: cutoff, unit: to };
  if (isSameWindow({ value: evaluation.cutoff ?? 0, unit: to }, wanted)) return;
  yield { field, message: `Censor at the target's cutoff, which is ${windowInWords(wanted)}.` };
}

/** Typed intervals must all begin before follow-up ends. `field` is the arm's. */
export function* lateIntervals(
  field: string,
  arm: Arm | null | undefined,
  { to, cutoff }: Timeline,
): Problems {
  const last = arm && "cuts" in arm ? arm.cuts.at(-1) : undefined;
  if (last === undefined || cutoff === undefined || last < cutoff) return;
  const end = windowInWords({ value: cutoff, unit: to });
  yield {
    field: `${field}.cuts`,
    message: `An interval begins at ${last}, but follow-up ends at ${end}. Leave out the intervals from there on.`,
  };
}

/** What keeps typed intervals, said to reach as far as `text`, from serving the target. */
export function* statedFollowUpProblems(
  text: string,
  arm: Arm | null | undefined,
  timeline: Timeline,
): Problems {
  const { to, cutoff } = timeline;
  if (cutoff === undefined) return;
  const stated = readWindow(text);
  if (!stated || "words" in stated) {
    const message = text ? ONE_TIME : `Say how far the last interval reaches, such as ${cutoff} ${to}.`;
    yield { field: "window", message };
  } else if (timeIn(to, stated) > cutoff) {
    yield {
      field: "window",
      message:
        `The figures reach to ${windowInWords(stated)}, past the target's cutoff of ` +
        `${windowInWords({ value: cutoff, unit: to })}. Enter only the intervals up to the cutoff, or do not borrow.`,
    };
  } else {
    yield* lateIntervals("figures", arm, { to, cutoff: timeIn(to, stated) });
  }
}

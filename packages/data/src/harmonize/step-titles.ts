import type { StepName } from "./kinds";

export const STEP_LABELS: Record<StepName, string> = {
  restrict: "Restrict",
  join: "Join a file",
  split: "Split by arm",
  recode: "Code the event",
  composite: "Composite event",
  threshold: "Threshold",
  continuous: "Measurement",
  count: "Events and exposure",
  window: "Window",
  survival: "Time to event",
  intervals: "Sum by interval",
  duration: "Time from two dates",
  timeUnit: "Convert a time",
  change: "Change from baseline",
  convert: "Convert a unit",
};

/** "Restrict: AGE". The step may be half typed. */
export function stepTitle(step: { step: StepName } & Record<string, unknown>): string {
  const subject = step.as ?? step.table ?? step.column ?? step.time ?? step.events;
  return [STEP_LABELS[step.step], typeof subject === "string" && subject].filter(Boolean).join(": ");
}

import type { StepName } from "@priorwork/data/steps";
import type { ComponentType } from "react";
import { ChangeForm, ConvertForm, DurationForm, TimeUnitForm } from "./column-forms";
import {
  CompositeForm,
  ContinuousForm,
  CountForm,
  IntervalsForm,
  NO_CODING,
  RecodeForm,
  ThresholdForm,
  WindowForm,
} from "./outcome-forms";
import { JoinForm, RestrictForm, SplitForm } from "./row-forms";
import { asText, type Fields, type TypedStep } from "./typed-step";

export const GROUPS = ["Participants", "Outcome", "Follow-up", "New column"] as const;

type Kind = {
  label: string;
  description: string;
  group: (typeof GROUPS)[number];
  Form: ComponentType;
  /** What a new step starts with. Nothing in it is a judgement about the data. */
  blank?: Fields;
};

export const KINDS: Record<StepName, Kind> = {
  restrict: {
    label: "Restrict",
    description: "Keep the control arm, or those who would be eligible.",
    group: "Participants",
    Form: RestrictForm,
  },
  join: {
    label: "Join a file",
    description: "Bring in a second file's columns, such as ADTTE's.",
    group: "Participants",
    Form: JoinForm,
  },
  split: {
    label: "Split by arm",
    description: "Say which codes are control and which treatment.",
    group: "Participants",
    Form: SplitForm,
    blank: { control: [], treatment: [] },
  },
  recode: {
    label: "Code the event",
    description: "Say what each code of one column means.",
    group: "Outcome",
    Form: RecodeForm,
    blank: NO_CODING,
  },
  composite: {
    label: "Composite event",
    description: "Any or all of several columns' events.",
    group: "Outcome",
    Form: CompositeForm,
    blank: { rule: "any", components: [NO_CODING, NO_CODING] },
  },
  threshold: {
    label: "Threshold",
    description: "The event is a measurement within bounds.",
    group: "Outcome",
    Form: ThresholdForm,
  },
  continuous: {
    label: "Measurement",
    description: "The mean and standard deviation of a column.",
    group: "Outcome",
    Form: ContinuousForm,
  },
  count: {
    label: "Events and exposure",
    description: "Sum the events and the time at risk.",
    group: "Outcome",
    Form: CountForm,
  },
  window: {
    label: "Window",
    description: "Count only the events up to a cutoff.",
    group: "Follow-up",
    Form: WindowForm,
  },
  intervals: {
    label: "Time to event",
    description: "Events and exposure in intervals of time.",
    group: "Follow-up",
    Form: IntervalsForm,
    blank: { cuts: [] },
  },
  duration: {
    label: "Time from two dates",
    description: "The days from one date to another.",
    group: "New column",
    Form: DurationForm,
  },
  timeUnit: {
    label: "Convert a time",
    description: "Between hours, days, weeks, months and years.",
    group: "New column",
    Form: TimeUnitForm,
  },
  change: {
    label: "Change from baseline",
    description: "As a difference or a percentage.",
    group: "New column",
    Form: ChangeForm,
    blank: { percent: false },
  },
  convert: {
    label: "Convert a unit",
    description: "Multiply a measurement, and add to it.",
    group: "New column",
    Form: ConvertForm,
  },
};

export const STEP_NAMES = Object.keys(KINDS) as StepName[];

/** "Restrict: AGE". */
export function stepTitle(step: TypedStep): string {
  const subject = asText(step.as ?? step.table ?? step.column ?? step.time ?? step.events);
  return [KINDS[step.step].label, subject].filter(Boolean).join(": ");
}
